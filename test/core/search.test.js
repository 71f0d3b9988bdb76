import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { indexDocuments, idfAmong } from '../../src/core/search/bm25.ts'
import { tokenize } from '../../src/core/search/tokenize.ts'
import { createRanker } from './ranker.js'

it('stems words, drops stop words and folds case and width', () => {
  assert.deepEqual(tokenize('The Running of ＴＥＳＴＳ'), ['run', 'test'])
})

it('keeps an identifier whole and in parts', () => {
  assert.deepEqual(tokenize('parseHTTPBody snake_case'), ['parsehttpbodi', 'pars', 'http', 'bodi', 'snake', 'case'])
})

it('cuts Chinese into overlapping pairs, also beside Latin words', () => {
  assert.deepEqual(tokenize('用OCR识别文字'), ['用', 'ocr', '识别', '别文', '文字'])
})

it('keeps apart words that share only a stem, and joins forms that lack one', () => {
  for (const [a, b] of [
    ['conversation', 'conversion'],
    ['news', 'new'],
    ['composer', 'compose'],
  ])
    assert.notDeepEqual(tokenize(a), tokenize(b))
  for (const [a, b] of [
    ['notify', 'notifications'],
    ['analyse', 'analysis'],
  ])
    assert.deepEqual(tokenize(a), tokenize(b))
})

it('gives only short, non-empty terms for any text', async () => {
  const isSound = text => tokenize(`${text} ${'x'.repeat(100)}`).every(term => term.length > 0 && term.length < 100 && !/\s/.test(term))
  await fc.assert(fc.property(fc.string({ unit: 'binary' }), isSound), { seed: 1 })
})

it('ranks a match in a weightier field first, and tells which terms matched', () => {
  const documents = [
    { title: ['a'], body: ['b', 'c'] },
    { title: ['b'], body: ['a', 'd'] },
    { title: ['e'], body: [] },
  ]
  const hits = createRanker(documents, { title: 3, body: 1 }).rank(
    new Map([
      ['b', 1],
      ['z', 1],
    ]),
  )
  assert.deepEqual(
    hits.map(({ index, matched }) => [index, matched]),
    [
      [1, ['b']],
      [0, ['b']],
    ],
  )
})

it('scores as the BM25 formula does', async () => {
  const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1 })
  const property = fc.property(fc.array(words), texts => {
    const mean = texts.flat().length / texts.length
    const holders = texts.filter(text => text.includes('a')).length
    const hits = createRanker(
      texts.map(text => ({ text })),
      { text: 1 },
    ).rank(new Map([['a', 2]]))
    assert.equal(hits.length, holders)
    for (const { index, score } of hits) {
      const count = texts[index].filter(word => word === 'a').length
      const idf = Math.log(1 + (texts.length - holders + 0.5) / (holders + 0.5))
      const expected = (2 * idf * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * texts[index].length) / mean))
      assert.ok(Math.abs(score - expected) < 1e-5)
    }
  })
  await fc.assert(property, { seed: 1 })
})

it('gives a term the same idf in several indexes as in their union', () => {
  const parts = [[{ text: ['a'] }, { text: ['b'] }], [{ text: ['a', 'a'] }], []]
  const indexes = parts.map(part => indexDocuments(part, { text: 1 }))
  assert.equal(idfAmong(indexes, 'a'), createRanker(parts.flat(), { text: 1 }).idf('a'))
  assert.equal(idfAmong(indexes, 'z'), 0)
})
