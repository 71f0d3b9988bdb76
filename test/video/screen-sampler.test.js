// The sampler for screen recordings.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { desktop, DISTRACTIONS, overlay, scenery, sequence, text } from './clips.js'
import { sample } from './sampling.js'

const SIZE = [800, 450]
const screen = (options, ...drawn) => [desktop({ size: SIZE, ...options }), ...drawn].join(',')
const typing = (words, { from, perSecond, until, ...place }) =>
  Array.from(words, (_, index) => {
    const to = index < words.length - 1 ? from + (index + 1) / perSecond : until
    return text(words.slice(0, index + 1), { ...place, from: from + index / perSecond, to })
  })
const rows = count =>
  Array.from({ length: count }, (_, row) =>
    text(`Row ${row} holds ${(row * 7919) % 997} parcels for the ${(row * 31) % 89}th depot in the north`, { x: 20, y: 8 + 28 * row }),
  )
const scrolled = (seconds, top) =>
  `color=white:s=640x1420:r=25,trim=end_frame=1,${rows(50).join(',')},loop=-1:1,setpts=N,trim=duration=${seconds},crop=640:360:0:'${top}'`

describe('what appears and goes is shown:', () => {
  for (const rate of [25, 60]) {
    it(`a message that stands for one frame of ${rate}, wherever it falls, while the pointer moves`, async () => {
      const frames = [0, 1, 2, 3].map(index => Math.round(rate * (0.4 + 0.7 * index)) + index)
      const messages = frames.map(
        (frame, index) => `${text(`Upload ${4172 * (index + 1)} failed`, { x: 200, y: 60 + 24 * index })}:enable='eq(n,${frame})'`,
      )
      const { reads, listing } = await sample(DISTRACTIONS.pointer(screen({ seconds: 3.2, rate }, ...messages), rate))
      for (const [index, frame] of frames.entries())
        assert.ok(reads(frame / rate, (frame + 1) / rate, [200, 62 + 24 * index, 150, 12]), listing)
    })
  }

  it('each state of a script that runs at full speed', async () => {
    const starts = [0.4, 0.6, 0.64, 0.72, 0.76, 0.92, 1]
    const words = [
      'Buy milk',
      'Pay invoice 4471',
      'Nothing is left',
      'Call the dentist',
      'Editing the item',
      'Buy oat milk',
      'All done today',
    ]
    const states = starts.map((from, index) =>
      text(words[index], { x: 300, y: 200, from: from - 0.01, to: starts[index + 1] - 0.01 || undefined }),
    )
    const { shows, listing } = await sample(screen({ seconds: 2, rate: 25 }, ...states))
    for (const [index, from] of starts.entries()) assert.ok(shows(from, starts[index + 1] ?? 2), listing)
  })

  it('a message that stands for 0.15 s while the recorder zooms in', async () => {
    const order = [0, 1, 2, 3].map(row => text(`Order ${row * 311} is on its way`, { x: 260, y: 150 + 30 * row }))
    const page = screen({ seconds: 3, rate: 25 }, ...order, text('Card declined', { x: 480, y: 150, from: 1.5, to: 1.65 }))
    const zoom = "scale=3200:1800,zoompan=z='1+0.25*clip(in_time-0.5,0,2)':x='iw/2-iw/zoom/2':y='ih/2-ih/zoom/2':d=1:s=800x450:fps=25"
    const { reads, listing } = await sample(`${page},${zoom}`)
    assert.ok(reads(1.5, 1.65, [520, 136, 120, 10]), listing)
  })

  it('one changed digit held for 0.2 s, with its whole line', async () => {
    const starts = [0, 1, 1.2, 1.4]
    const lines = [4172, 4173, 4178, 9020].map((code, index) =>
      text(`Your code is ${code} today`, { x: 400, y: 300, from: starts[index], to: starts[index + 1] }),
    )
    const { reads, listing } = await sample(screen({ seconds: 3, rate: 30 }, ...lines))
    for (const [index, from] of starts.entries()) assert.ok(reads(from, starts[index + 1] ?? 3, [402, 302, 170, 12]), listing)
  })

  it('a digit that changes while the pointer creeps along elsewhere', async () => {
    const codes = [text('Your code is 4170', { x: 400, y: 300, from: 0, to: 1 }), text('Your code is 4177', { x: 400, y: 300, from: 1 })]
    const arrow = "color=s=12x20:r=25,format=yuva444p,geq=lum='if(lt(X,2)+gt(X,Y*0.6-2),16,235)':cb=128:cr=128:a='255*lte(X,Y*0.6)'"
    const { reads, listing } = await sample(overlay(screen({ seconds: 3, rate: 25 }, ...codes), arrow, '300+40*min(t,1.5)', 96))
    assert.ok(reads(1, 3, [402, 302, 150, 12]), listing)
  })

  it('a typed command once, in its final form, although the screen clears at once', async () => {
    const typed = typing('git push origin main', { x: 300, y: 200, from: 0.5, perSecond: 10, until: 2.6 })
    const { during, reads, spans, listing } = await sample(screen({ seconds: 3.5, rate: 20 }, ...typed))
    assert.ok(reads(2.4, 2.6, [302, 204, 160, 10]) && during(0.1, 2.6).length === 1, listing)
    assert.deepEqual(spans('still'), [])
  })

  it('a short command after a long prompt, although it clears the screen at once', async () => {
    const output = [0, 1, 2, 3].map(row => text(`Order ${row * 311} is on its way today`, { x: 300, y: 120 + 20 * row, from: 0, to: 1.2 }))
    const prompts = [
      text('user at desk in orders', { x: 300, y: 200, from: 0, to: 1.2 }),
      text('cls', { x: 506, y: 200, from: 1.1, to: 1.2 }),
    ]
    const { reads, listing } = await sample(screen({ seconds: 2, rate: 20 }, ...output, ...prompts))
    assert.ok(reads(1.1, 1.2, [508, 204, 20, 8]), listing)
  })

  it('a panel that vanishes for two frames', async () => {
    const lines = [0, 1, 2].map(
      row => `${text(`Order ${row * 311} is on its way`, { x: 300, y: 150 + 24 * row })}:enable='not(between(n,25,26))'`,
    )
    const { shows, listing } = await sample(screen({ seconds: 2, rate: 25 }, ...lines))
    assert.ok(shows(1, 1.08), listing)
  })

  it('every line of a page that scrolls, once', async () => {
    const { units, listing } = await sample(scrolled(7, 't*150'))
    const readable = units.filter(({ kind }) => kind === 'F')
    const covers = (y, { seconds, box }) => box[1] + 150 * seconds <= y + 3 && box[1] + box[3] + 150 * seconds >= y + 14
    for (let row = 0; row < 49; row++)
      assert.ok(
        readable.some(unit => covers(8 + 28 * row, unit)),
        `row ${row}\n${listing}`,
      )
    assert.ok(units.length <= 16, listing)
  })
})

describe('what is not new costs little:', () => {
  for (const [name, distract] of Object.entries(DISTRACTIONS)) {
    it(`a ${name}, beside which a line is still seen to change`, async () => {
      const graph = distract(screen({ seconds: 7 }, text('Saved 3 files', { x: 400, y: 90, from: 4 })), 15)
      const { during, reads, listing } = await sample(graph, { options: ['-g', '30'] })
      assert.ok(reads(4, 6, [402, 92, 100, 12]) && during(0.1, 7).length <= 3, listing)
    })
  }

  it('a webcam in which only a little moves at a time', async () => {
    const { during, listing } = await sample(DISTRACTIONS.webcam(screen({ seconds: 12, rate: 30 }), 30))
    assert.ok(during(0.1, 12).length <= 2, listing)
  })

  it('a speck as faint as those of compression', async () => {
    const { during } = await sample(screen({ seconds: 3 }, "drawbox=x=601:y=301:w=4:h=3:c=0xe0e0e0:t=fill:enable='gte(t,1)'"), {
      options: ['-qp', '1'],
    })
    assert.deepEqual(during(0.1, 3), [])
  })

  it('a page that comes back, which is shown small', async () => {
    const { during, listing } = await sample(scrolled(4, 'if(between(t,1,2.5),700,0)'))
    assert.ok(
      during(1, 2.5).some(({ kind }) => kind === 'F'),
      listing,
    )
    assert.deepEqual(
      during(2.5, 4).map(({ kind }) => kind),
      ['P'],
      listing,
    )
  })

  it('large text, which is shown no larger than small text is', async () => {
    const heights = []
    for (const size of [14, 42]) {
      const { during } = await sample(
        screen({ seconds: 2 }, text('The build has failed on the main branch', { x: 10, y: 300, size, from: 1 })),
      )
      heights.push(size * during(1, 2).find(({ kind }) => kind === 'F').scale)
    }
    assert.ok(
      heights.every(height => height >= 8 && height <= 15),
      String(heights),
    )
  })
})

it('thins a place that keeps changing, says where, shows all of it in mode dense, and misses nothing elsewhere', async () => {
  const names = 'alder birch cedar maple olive rowan spruce willow'.split(' ')
  const log = Array.from({ length: 40 }, (_, index) =>
    text(`${names[index % 8]} ${names[(index * 3 + (index >> 3)) % 8]} ${index * 37}`, {
      x: 200,
      y: 100,
      from: index / 5,
      to: (index + 1) / 5,
    }),
  )
  const graph = screen({ seconds: 8, rate: 20 }, ...log, text('Disk is full', { x: 600, y: 400, from: 7, to: 7.08 }))
  const [usual, dense] = [await sample(graph), await sample(graph, { mode: 'dense' })]
  const missed = ({ shows }) => log.map((_, index) => index / 5).filter(from => !shows(from, from + 0.2))
  assert.ok(missed(usual).length >= 5 && usual.reads(7, 7.1, [602, 402, 80, 12]), usual.listing)
  assert.ok(
    missed(usual).every(from => usual.spans('thinned').some(([start, end]) => start <= from + 0.2 && end >= from)),
    usual.listing,
  )
  assert.deepEqual([missed(dense), dense.spans('thinned')], [[], []])
})

it('shows the pointer on what it pressed, just before the effect', async () => {
  const dialog = [0, 1, 2].map(row => text(`Really delete order ${4172 + row}`, { x: 400, y: 250 + 26 * row, from: 1.6 }))
  const arrow = "color=s=12x20:r=25,format=yuva444p,geq=lum='if(lt(X,2)+gt(X,Y*0.6-2),16,235)':cb=128:cr=128:a='255*lte(X,Y*0.6)'"
  const graph = overlay(screen({ seconds: 2.5, rate: 25 }, ...dialog), arrow, '300-250*min(t,1)', '200-65*min(t,1)')
  const { reads, listing } = await sample(graph)
  assert.ok(reads(1, 1.6, [22, 135, 40, 18]), listing)
})

it('follows an animation frame by frame with focus motion', async () => {
  const graph = scrolled(2, '1000*clip(t-1,0,0.32)')
  const [usual, close] = [await sample(graph), await sample(graph, { focus: 'motion' })]
  assert.ok(usual.shows(1.04, 1.32) && close.during(1.04, 1.32).length >= 6 && usual.during(1.04, 1.32).length <= 3, close.listing)
})

it('calls a screen still only while nothing but the caret changes', async () => {
  const typed = typing('abcdefghij', { x: 300, y: 200, from: 3, perSecond: 3 })
  const { spans } = await sample(DISTRACTIONS.caret(screen({ seconds: 9 }, ...typed), 15))
  assert.deepEqual(spans('still').flat().map(Math.round), [0, 3, 6, 9])
})

it('never crops with full_frame', async () => {
  const { units } = await sample(screen({ seconds: 2 }, text('Saved 3 files', { x: 400, y: 90, from: 1 })), { fullFrame: true })
  assert.deepEqual(
    units.map(({ box }) => box),
    [
      [0, 0, ...SIZE],
      [0, 0, ...SIZE],
    ],
  )
})

it('changes sampler where footage and screen alternate, and lists those cuts', async () => {
  const film = seed => scenery({ seed, seconds: 2, size: SIZE, rate: 15, pan: 60 })
  const demo = `${screen({ seconds: 2 }, text('Upload failed', { x: 400, y: 90, from: 1, to: 1.1 }))},format=yuv420p`
  const { during, notes, reads, listing } = await sample(sequence([film(1), demo, film(2)]))
  assert.deepEqual(
    [0, 2, 4].map(from => [...new Set(during(from, from + 2).map(unit => unit.isTile))]),
    [[false], [true], [false]],
    listing,
  )
  assert.deepEqual(notes('cut'), [2, 4])
  assert.ok(reads(3, 3.2, [402, 92, 100, 12]), listing)
})

it('takes a dithered or textured screen for a screen, and film between black bars for footage', async () => {
  const textured = await sample(`${screen({ seconds: 1 })},noise=c0s=4:c0f=u`, { options: ['-qp', '4'] })
  const barred = await sample(`${scenery({ seed: 1, seconds: 1, size: [240, 450] })},drawgrid=w=20:h=20,pad=800:450:-1:-1`)
  assert.deepEqual([textured.units[0].isTile, barred.units[0].isTile], [true, false])
})
