const PATHS = {
  video: 'M3.5 3h9a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6.7 5.9v4.2L10.2 8z',
  search: 'M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10zM10.7 10.7 14 14',
  map: 'M1.7 4 6 2.3l4 1.5 4.3-1.5V12L10 13.7l-4-1.5-4.3 1.5zM6 2.3v9.9M10 3.8v9.9',
  check: 'M1.8 4.3 3.2 5.7l2.4-2.9M1.8 11.3l1.4 1.4 2.4-2.9M8.3 4.5h6M8.3 11.5h6',
  file: 'M4.5 1.8h4.7L13 5.6v7.1a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 3 12.7V3.3a1.5 1.5 0 0 1 1.5-1.5zM9 2v4h4',
  kit: 'M3 5h10a1.5 1.5 0 0 1 1.5 1.5V12a1.5 1.5 0 0 1-1.5 1.5H3A1.5 1.5 0 0 1 1.5 12V6.5A1.5 1.5 0 0 1 3 5zM5.5 5V2.7h5V5M1.5 9h13',
  speech: 'M3.5 2.5h9a2 2 0 0 1 2 2V9a2 2 0 0 1-2 2H8l-3.5 3v-3h-1a2 2 0 0 1-2-2V4.5a2 2 0 0 1 2-2z',
  text: 'M3 4.8V3h10v1.8M8 3v10M6 13h4',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  previous: 'M10 3 5 8l5 5',
  next: 'M6 3l5 5-5 5',
}

export type IconName = keyof typeof PATHS

export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg className="fk-icon" viewBox="0 0 16 16" role={label && 'img'} aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  )
}
