/** The very images that the model got, from the host's attachment store. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import { imageUrl, type Attachment, type ToolViewProps } from '../dsh.ts'
import { Icon } from '../icons.tsx'
import { useLoaded, usePage, useText } from '../page.ts'

export interface Picture {
  attachment: Attachment
  caption: string
  fileName: string
}

function useImage({ attachment }: Picture, view: ToolViewProps) {
  const ctx = usePage()
  return useLoaded(() => imageUrl(ctx, view, attachment), [attachment.attachmentId])
}

export function Thumbnail({ picture, view, onEnlarge }: { picture: Picture; view: ToolViewProps; onEnlarge: () => void }) {
  const text = useText()
  const { value: url, error, reload } = useImage(picture, view)
  const { width, height } = picture.attachment
  if (error !== undefined) {
    return (
      <button type="button" className="fk-link" onClick={reload}>
        {text.video.notLoaded}
      </button>
    )
  }
  // The box has its final size before the image arrives, so that the list does not jump.
  const size = { aspectRatio: `${width} / ${height}`, width: `min(100%, ${width}px, var(--fk-picture-height) * ${width / height})` }
  return (
    <button type="button" className="fk-thumbnail" style={size} aria-label={text.video.enlarge(picture.caption)} onClick={onEnlarge}>
      {url && <img src={url} alt="" />}
    </button>
  )
}

interface LightboxProps {
  pictures: readonly Picture[]
  index: number
  view: ToolViewProps
  /** Gets another index, or nothing to close. */
  onChange: (index: number | undefined) => void
}

/** A modal `dialog` holds the focus, closes on Escape and gives the focus back. The host's own modal of 0.1 does not. */
export function Lightbox({ pictures, index, view, onChange }: LightboxProps) {
  const text = useText()
  const dialog = useRef<HTMLDialogElement>(null)
  const [isActualSize, setActualSize] = useState(false)
  const picture = pictures[index] as Picture
  const { value: url } = useImage(picture, view)
  useEffect(() => dialog.current?.showModal(), [])

  const step = (by: number) => onChange((index + by + pictures.length) % pictures.length)
  function onKeyDown({ key }: KeyboardEvent) {
    // At its actual size, the arrow keys scroll the picture.
    if (isActualSize) return
    if (key === 'ArrowLeft') step(-1)
    if (key === 'ArrowRight') step(1)
  }

  return (
    <dialog ref={dialog} className="fk-lightbox" aria-label={picture.caption} onClose={() => onChange(undefined)} onKeyDown={onKeyDown}>
      <header>
        <span>{picture.caption}</span>
        {pictures.length > 1 && (
          <nav>
            <Button size="sm" aria-label={text.video.previous} onClick={() => step(-1)}>
              <Icon name="previous" />
            </Button>
            {`${index + 1} / ${pictures.length}`}
            <Button size="sm" aria-label={text.video.next} onClick={() => step(1)}>
              <Icon name="next" />
            </Button>
          </nav>
        )}
        <Button size="sm" variant="outline" onClick={() => setActualSize(!isActualSize)}>
          {isActualSize ? text.video.fit : text.video.actualSize}
        </Button>
        <Button size="sm" variant="outline" disabled={!url} onClick={() => url && save(url, picture.fileName)}>
          {text.video.save}
        </Button>
        <Button size="sm" aria-label={text.close} onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </Button>
      </header>
      <div data-actual-size={isActualSize} tabIndex={isActualSize ? 0 : -1}>
        {url && <img src={url} alt={picture.caption} />}
      </div>
    </dialog>
  )
}

function save(href: string, download: string): void {
  Object.assign(document.createElement('a'), { href, download }).click()
}
