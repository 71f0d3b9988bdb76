// The sampler for footage.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { overlay, scenery, sequence, text } from './clips.js'
import { sample } from './sampling.js'

const still = (seed, seconds) => scenery({ seed, seconds })
const box = (colour, size, rate = 25) => `color=${colour}:s=${size}:r=${rate}`

describe('on footage', () => {
  const visit = overlay(still(1, 8), box('maroon', '40x70'), '-40+60*clip(t-1,0,3)', 60)

  it('goes through its four states, with P units in motion and an F once it settles', async () => {
    const { units, phases } = await sample(sequence([visit, still(2, 1)]))
    assert.deepEqual(phases, ['STATIC', 'MOTION', 'SETTLE', 'STATIC', 'SWITCH', 'STATIC'])
    assert.match(units.map(unit => `${unit.kind}:${unit.event}`).join(' '), /^F:first (P:step ){2,4}F:settle F:cut$/)
  })

  it('takes more frames as the mode gets denser, and when the focus is motion', async () => {
    const pan = scenery({ seed: 2, seconds: 8, pan: 50 })
    const counts = []
    for (const intent of [{ mode: 'sparse' }, {}, { focus: 'motion' }, { mode: 'dense' }])
      counts.push((await sample(pan, intent)).units.length)
    assert.ok(
      counts.every((count, index) => index === 0 || count > counts[index - 1]),
      String(counts),
    )
  })

  it('samples 24 and 60 frames a second alike', async () => {
    const [slow, fast] = [
      await sample(scenery({ seed: 2, seconds: 6, pan: 15, rate: 24 })),
      await sample(scenery({ seed: 2, seconds: 6, pan: 15, rate: 60 })),
    ]
    assert.ok(slow.units.length > 3 && Math.abs(slow.units.length - fast.units.length) <= 1)
  })

  it('takes its F at a peak of sharpness', async () => {
    const { units } = await sample(`${scenery({ seed: 3, seconds: 9, pan: 40 })},drawgrid=w=16:h=16,boxblur=2:enable='mod(n,5)'`)
    const peaks = units.filter(unit => unit.event === 'peak')
    assert.ok(peaks.length > 0 && peaks.every(({ seconds }) => Math.round(seconds * 25) % 5 === 0), JSON.stringify(units))
  })

  it('sees slow motion, a dark scene, and something that flies by', async () => {
    assert.ok((await sample(overlay(still(4, 12), box('navy', '30x30'), '100+2*t', 60))).units.length >= 4)
    assert.ok((await sample(`${visit},lutyuv=y=16+(val-16)/5:u=128:v=128`)).shows(1.5, 4))
    const bird = await sample(overlay(still(4, 6), box('black', '18x12'), '(t-2)*900', 40, 'between(t,2,2.3)'))
    assert.ok(bird.shows(2, 2.31), bird.listing)
  })

  it('is not moved by grain', async () => {
    assert.ok((await sample(`${still(5, 6)},noise=alls=14:allf=t`)).units.length <= 2)
  })

  it('gives half a second of action several frames', async () => {
    assert.ok((await sample(overlay(`${box('navy', '320x180')}:d=0.6`, box('yellow', '30x30'), 't*480', 70))).units.length >= 4)
  })

  it('finds a cut between equally bright colours, and a final state of two frames', async () => {
    const colour = (cb, cr, seconds) => `nullsrc=s=64x36:d=${seconds},format=yuv420p,geq=lum=110:cb=${cb}:cr=${cr}`
    const { notes, shows } = await sample(sequence([colour(100, 180, 2), colour(180, 90, 2), colour(90, 90, 0.08)]))
    assert.deepEqual(notes('cut'), [2, 4])
    assert.ok(shows(2, 4) && shows(4, 5))
  })

  it('finds cuts between black bars, and in the dark', async () => {
    const shots = sequence([1, 2, 3].map(seed => scenery({ seed, seconds: 1, pan: 20 })))
    for (const filter of ['scale=100:180,pad=320:180:-1:-1,setsar=1', 'pad=320:320:-1:-1', 'lutyuv=y=16+(val-16)/5:u=128:v=128']) {
      assert.deepEqual((await sample(`${shots},${filter}`)).notes('cut'), [1, 2], filter)
    }
  })

  it('finds a cut amid fast motion, where it hardly stands out', async () => {
    const { notes } = await sample(sequence([1, 2].map(seed => scenery({ seed, seconds: 1, pan: 250 }))))
    assert.deepEqual(notes('cut'), [1])
  })

  it('takes no frame of ceaseless upheaval for a cut', async () => {
    const boiling = "nullsrc=s=12x8:r=25:d=2,format=gray,geq=lum='40+170*random(1)',scale=320:180:flags=bicubic,format=yuv420p,setsar=1"
    assert.ok((await sample(boiling)).notes('cut').length <= 2)
  })

  it('takes no stronger frame of that upheaval for a cut', async () => {
    const boiling =
      "nullsrc=s=12x8:r=25:d=3,format=gray,geq=lum='125+(random(1)-0.5)*if(mod(N,12),90,200)',scale=320:180:flags=bicubic,format=yuv420p,setsar=1"
    assert.ok((await sample(boiling)).notes('cut').length <= 2)
  })

  it('takes something that pops up during a pan for no cut', async () => {
    const popped = overlay(
      scenery({ seed: 1, seconds: 2, pan: 60 }),
      scenery({ seed: 8, seconds: 2, size: [190, 150] }),
      100,
      5,
      'gte(t,1)',
    )
    assert.deepEqual((await sample(popped)).notes('cut'), [])
  })

  it('takes frames dropped from a pan for no cut', async () => {
    const jerked = `${scenery({ seed: 1, seconds: 2, pan: 100 })},select='not(between(n,25,29))',setpts=N/25/TB`
    assert.deepEqual((await sample(jerked)).notes('cut'), [])
  })

  it('takes a sudden change of light for no cut', async () => {
    assert.deepEqual((await sample(`${still(1, 2)},lutyuv=y=val*0.6:enable='gte(t,1)'`)).notes('cut'), [])
  })

  it('pictures each take of a fixed camera at once, although most of the picture stays', async () => {
    const takes = ['maroon', 'white', 'navy'].map(colour => overlay(still(1, 1), box(colour, '44x100'), 130, 50))
    const { shows, listing } = await sample(sequence([still(1, 4), ...takes, still(1, 1)]))
    assert.ok(
      [4, 5, 6].every(from => shows(from, from + 0.1)),
      listing,
    )
  })

  it('tells a passer-by from a cut at one frame a second', async () => {
    const road = `${scenery({ seed: 1, seconds: 6, rate: 1 })},lutyuv=y=100+val/4:u=128:v=128`
    const passed = overlay(road, `${scenery({ seed: 8, seconds: 6, rate: 1, size: [90, 130] })},lutyuv=y=val/2`, 100, 20, 'between(t,2,3)')
    const { notes, shows } = await sample(sequence([passed, scenery({ seed: 2, seconds: 3, rate: 1 })]), { options: ['-r', '1'] })
    assert.deepEqual([notes('cut'), shows(2, 4)], [[6], true])
  })

  it('takes a stutter for motion', async () => {
    const { units, notes } = await sample(`${scenery({ seed: 4, seconds: 6, pan: 60, rate: 4 })},fps=30`)
    assert.ok(units.length <= 11 && notes('cut').length === 0, JSON.stringify(units))
  })

  it('takes neither a flash, a whip pan nor a dissolve for a cut', async () => {
    const flashed = await sample(
      `${scenery({ seed: 6, seconds: 3, pan: 30 })},drawbox=c=white@0.9:t=fill:enable='eq(n,25)+between(n,50,51)'`,
    )
    assert.deepEqual(
      [flashed.notes('cut'), flashed.notes('flash'), flashed.shows(1, 1.04), flashed.shows(2, 2.08)],
      [[], [1, 2], false, false],
    )
    assert.deepEqual((await sample(scenery({ seed: 7, seconds: 2, pan: 700 }))).notes('cut'), [])
    const dissolved = await sample(`${still(1, 3)},fps=25[a];${still(2, 4)},fps=25[b];[a][b]xfade=duration=1:offset=2`)
    assert.deepEqual([dissolved.notes('cut'), dissolved.shows(2.9, 7)], [[], true])
  })

  it('mentions black and does not picture it, nor the dim start of a fade', async () => {
    const { notes, shows } = await sample(`${still(8, 7)},fade=in:st=1:d=1,fade=out:st=4:d=1`)
    assert.equal(notes('black').length, 2)
    assert.deepEqual([shows(0, 1.5), shows(1.5, 4), shows(5, 7)], [false, true, false])
  })

  it('follows an object that creeps over a plain background', async () => {
    const { units, listing } = await sample(overlay(`${box('gray', '640x360')}:d=12`, box('red', '44x44'), '50+10*t', 150))
    assert.ok(units.length >= 4 && units.length <= 12, listing)
  })

  it('shows a caption that appears over a still picture', async () => {
    const { shows } = await sample(
      `${scenery({ seed: 1, seconds: 6, size: [640, 360] })},${text('Gate 14', { x: 300, y: 300, size: 16, colour: 'white', from: 2, to: 3 })}`,
    )
    assert.ok(shows(2, 3))
  })
})

describe('each feedback rule changes the output:', () => {
  const compare = async (graph, without) => [await sample(graph), await sample(graph, { without })]

  it('R1 widens the step in slow motion', async () => {
    const [on, off] = await compare(overlay(still(1, 14), box('maroon', '40x100'), '12*t', 40), 'R1')
    assert.ok(on.units.length < off.units.length, `${on.listing}\n${off.listing}`)
  })

  it('R2 lengthens the wait between F units in fast motion', async () => {
    const [on, off] = await compare(scenery({ seed: 2, seconds: 14, pan: 200 }), 'R2')
    assert.ok(on.count('F') < off.count('F'))
  })

  it('R3 damps flicker', async () => {
    const [on, off] = await compare(`${still(3, 10)},drawbox=w=160:c=white@0.3:t=fill:enable='mod(floor(n/3),2)'`, 'R3')
    assert.ok(on.units.length < off.units.length, `${on.listing}\n${off.listing}`)
  })

  it('R4 lets a picture settle sooner after a cut', async () => {
    const [on, off] = await compare(sequence([still(1, 1), still(2, 1)]), 'R4')
    assert.ok(on.units[1].seconds < off.units[1].seconds)
  })
})
