// Videos made on the spot with whichever ffmpeg is first on PATH.
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { makeFolder } from '../host/folders.js'

const execute = promisify(execFile)

export const H264 = ['-c:v', 'libx264', '-preset', 'veryfast', '-crf', '23', '-pix_fmt', 'yuv420p']

export async function ffmpeg(...args) {
  const { stdout } = await execute('ffmpeg', ['-nostdin', '-v', 'error', '-y', ...args], { encoding: 'buffer', maxBuffer: 2 ** 28 })
  return stdout
}

/** Makes files in one temporary folder: `clip(name, filterGraph, ...outputOptions)` gives the path. */
export function clipMaker(folder = makeFolder()) {
  const clip = async (name, graph, ...options) => {
    const file = join(folder, name)
    await ffmpeg('-f', 'lavfi', '-i', graph, ...(options.length > 0 ? options : H264), `file:${file}`)
    return file
  }
  return { folder, clip }
}

/** A picture with the soft shading of a photograph, different for each seed. `pan` is in pixels a second. */
export function scenery({ seed, seconds, size = [320, 180], rate = 25, pan = 0 }) {
  const [width, height] = size
  const wide = 2 * Math.ceil((width + pan * seconds) / 2)
  const cells = `${Math.ceil((12 * wide) / width)}x8`
  const noise = salt => `40+170*mod(abs(sin(X*12.9898+Y*78.233+${seed * 7 + salt})*43758.5453),1)`
  return (
    `nullsrc=s=${cells}:r=${rate},trim=end_frame=1,format=gbrp,geq=r='${noise(0)}':g='${noise(0)}*0.7+${(seed * 37) % 60}':b='${noise(2)}',` +
    `scale=${wide}:${height}:flags=bicubic,format=yuv420p,loop=-1:1,setpts=N/${rate}/TB,trim=duration=${seconds},` +
    `crop=${width}:${height}:'t*${pan}':0:exact=1,setsar=1`
  )
}

/** Filter graphs, one after another. */
export function sequence(graphs) {
  return `${graphs.map((graph, index) => `${graph}[s${index}]`).join(';')};${graphs.map((_, index) => `[s${index}]`).join('')}concat=n=${graphs.length}`
}

/** Frame `n` is a flat grey from which `frameNumber` can be read back, up to 199 frames. */
export function numbered({ seconds, rate = 25, size = '160x90' }) {
  return `nullsrc=s=16x10:r=${rate}:d=${seconds},format=yuv420p,geq=lum='if(lt(X,8),30+10*mod(N,20),30+20*floor(N/20))':cb=128:cr=128,scale=${size}:flags=neighbor,setsar=1`
}

export function text(words, { x, y, size = 18, colour = 'black', from, to }) {
  const when = from === undefined ? '' : `:enable='gte(t,${from})*lt(t,${to ?? 1e9})'`
  return `drawtext=text='${words}':x=${x}:y=${y}:fontsize=${size}:fontcolor=${colour}${when}`
}

/** A plain application window: a title bar and a side bar with a few words. */
export function desktop({ seconds, size = [1280, 720], rate = 15, dark = false }) {
  const [width, height] = size
  const colour = dark ? '0xd0d0d0' : '0x303030'
  return [
    `color=${dark ? '0x1e1e1e' : '0xf6f6f6'}:s=${width}x${height}:r=${rate},trim=end_frame=1`,
    'drawbox=h=44:c=0x28405c:t=fill',
    `drawbox=y=44:w=150:c=${dark ? '0x2c2c30' : '0xe2e4e8'}:t=fill`,
    text('Order desk', { x: 20, y: 12, size: 20, colour: 'white' }),
    ...['Inbox', 'Drafts', 'Archive', 'Reports', 'Settings'].map((item, index) =>
      text(item, { x: 20, y: 70 + 30 * index, size: 15, colour }),
    ),
    `loop=-1:1,setpts=N,trim=duration=${seconds}`,
  ].join(',')
}

/** Lays the graph `top` over `base`. `x` and `y` may be expressions in `t`. */
export function overlay(base, top, x, y, enable = '1') {
  const label = `o${base.length}`
  return `${base}[${label}a];${top}[${label}b];[${label}a][${label}b]overlay=x='${x}':y='${y}':shortest=1:enable='${enable}'`
}

const sprite = (size, rate, light, alpha) => `color=s=${size}:r=${rate},format=yuva444p,geq=lum='${light}':cb=128:cr=128:a='255*(${alpha})'`

/** Things that move on a screen without making it a new one. Each takes a graph and gives a graph. */
export const DISTRACTIONS = {
  pointer(base, rate) {
    const arrow = sprite('12x20', rate, 'if(lt(X,2)+gt(X,Y*0.6-2),16,235)', 'lte(X,Y*0.6)')
    // It glides for a second, and rests for a second and a half.
    const travelled = '(floor(t/2.5)+min(mod(t,2.5),1))'
    return overlay(base, arrow, `W*(0.55+0.35*sin(${travelled}*1.7))`, `H*(0.5+0.35*cos(${travelled}*1.1))`)
  },
  caret: (base, rate) => overlay(base, sprite('2x20', rate, '90', '1'), 40, 260, 'lt(mod(t,1.06),0.53)'),
  spinner(base, rate) {
    const ring = 'between(hypot(X-16,Y-16),10,15)*lt(mod(atan2(Y-16,X-16)+floor(T*10)*0.6+7,2*PI),4.5)'
    return overlay(base, sprite('32x32', rate, '110', ring), 50, 320)
  },
  webcam(base, rate) {
    const face = `${scenery({ seed: 9, seconds: 1e5, size: [200, 150], rate })},crop=140:104:'30+25*sin(t*1.3)*sin(t*0.4)':'22+14*sin(t*0.9)',noise=alls=5:allf=t`
    return overlay(base, face, 4, 'H-110')
  },
}
