import { it } from 'node:test'
import { fuzz } from '../host/fuzz.js'
import { AUTH, INDEX } from './maps.js'

const job = name => new URL(`../../src/feature-map/job/${name}.ts`, import.meta.url)
const tokens = ['$$\n\n', ':::a\n\n', '<A>\n\n', '</A>', '/>', '`', '```\n', '<!--', '](', 'Status: ', '|', ' ', '\r', '**a**\n\n', 'c++']
const options = { samples: [AUTH, INDEX], tokens, size: 100_000 }

it('parses any page quickly', () => fuzz(job('map/page'), ({ parsePage }, text) => parsePage('a.md', text), options))

it('finds the terms of any text quickly', () => fuzz(job('search/terms'), ({ termsOf }, text) => termsOf(text), options))

it('plans the reshaping of any page quickly', () =>
  fuzz(new URL('./reshape.js', import.meta.url), ({ reshape }, text) => reshape(text), options))
