/** Words that only frame a question. They may match, but a map that lacks them can still answer. */
import { tokenize } from '../../../core/search/tokenize.ts'

/** As terms. The tokenizer leaves `doesn` of "doesn't". */
export const ENGLISH_FILLER = new Set(
  tokenize(`above after again all already also always any anybody anyone anything anyway anywhere aren basically before between both
  come couldn d didn does doesn don done down each else etc even ever every everybody everyone everything everywhere exactly exist get go
  going gonna got guy happen hasn haven he hey hi his her instead isn just kinda know let like ll long lot m make many maybe mean might more
  much must myself need no not nothing now ok okay once one only other out over own people per please possible pretty quite re really same
  seem several she shouldn some somebody somehow someone something somewhere still stuff such suppose take tell thanks thing think
  through together too try under up use using usually ve very via wanna want wasn way whether without won wonder work wouldn yet actually`),
)

export const CHINESE_FILLER = new Set(
  `如何 怎么 怎样 怎么样 怎么办 怎么回事 为什么 为啥 什么 什么时候 哪里 哪些 哪个 哪儿 在哪 在哪里 是否 能否 可以 有没有 是不是 能不能 会不会 要不要 多少 几个
  某个 一个 一些 一下 一点 一直 这个 那个 这些 那些 这样 这里 相关 进行 使用 直接 请问 我们 你们 自己 想要 需要 应该 东西 时候 办法 到底 总是 老是 已经 现在 还是 出来 起来
  的 了 吗 呢 吧 啊 呀 嘛 是 在 有 和 与 或 及 会 能 要 想 把 被 从 由 对 给 让 用 到 时 后 上 下 中 里 我 你 它 不 没 都 也 还 就 又 再 才 太 很 挺 咋 啥 哪 这 那 个 些
  得 着 过 来 去 进 出 弄 搞 帮 请 该 跟`.split(/\s+/),
)

/** What is left of a Chinese phrase between its one-character filler words. */
export function withoutFiller(phrase: string): string[] {
  const spaced = Array.from(phrase, character => (CHINESE_FILLER.has(character) ? ' ' : character))
  return spaced.join('').match(/\S+/g) ?? []
}
