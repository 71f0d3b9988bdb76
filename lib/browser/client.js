window.__ModuleLoader__.load({ id: 'dsh-fieldkit', factory(require) {
const module = {};
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/core/models/model.ts
function formatMegabytes(bytes) {
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}
var init_model = __esm({
  "src/core/models/model.ts"() {
    "use strict";
  }
});

// src/client/browser/format.ts
function formatClock(ms, precise = false) {
  const tenths = Math.round(Math.max(0, ms) / 100);
  const seconds = Math.floor(tenths / 10);
  const minutes = Math.floor(seconds / 60);
  const pad = (count3) => String(count3 % 60).padStart(2, "0");
  const clock = minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
  return precise && tenths % 10 !== 0 ? `${clock}.${tenths % 10}` : clock;
}
function formatRange(startMs, endMs, precise = false) {
  const [start, end] = [formatClock(startMs, precise), formatClock(endMs, precise)];
  return start === end ? start : `${start}–${end}`;
}
function fileName(path) {
  return path.split(/[/\\]/).at(-1) ?? path;
}
function httpUrl(address) {
  const url = address !== void 0 && URL.canParse(address) ? new URL(address) : void 0;
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : void 0;
}
var init_format = __esm({
  "src/client/browser/format.ts"() {
    "use strict";
  }
});

// src/client/shared/protocol.ts
var CONVERSATION_CHANNEL, SETTINGS_CHANNEL;
var init_protocol = __esm({
  "src/client/shared/protocol.ts"() {
    "use strict";
    CONVERSATION_CHANNEL = "/fieldkit";
    SETTINGS_CHANNEL = "/fieldkit-settings";
  }
});

// src/client/browser/text/en.ts
var count, fields, en;
var init_en = __esm({
  "src/client/browser/text/en.ts"() {
    "use strict";
    count = (noun, nouns = `${noun}s`) => (number) => `${number} ${number === 1 ? noun : nouns}`;
    fields = {
      apiKeyEnv: { label: "API key", hint: "Kept with DSH’s other credentials, and never shown again.", placeholder: "Paste the key" },
      keyless: { label: "Search without a key", hint: "While no key is set, use Tavily’s free, rate-limited access." },
      searchDepth: {
        label: "Search depth",
        hint: "Advanced costs 2 credits a search, the others 1.",
        choices: { basic: "Basic", advanced: "Advanced", fast: "Fast", "ultra-fast": "Ultra-fast" }
      },
      select: {
        label: "Use Tavily",
        hint: "Automatic leaves a search provider that you chose yourself in place.",
        choices: { auto: "Automatic", always: "For every search", never: "Only if selected in DSH" }
      },
      indexes: {
        label: "Plugin indexes",
        hint: "One https address or file path a line. With none, only the plugins of this profile are searched."
      },
      mode: {
        label: "Mode",
        hint: "Whether the agent reads the map before it searches the source.",
        choices: { enforce: "Require it", prompt: "Suggest it", off: "Leave it to the agent" }
      },
      ffmpegPath: { label: "ffmpeg", hint: "The program, or its folder.", placeholder: "Found automatically" },
      speechModel: {
        label: "Speech model",
        hint: "Transcribes on this machine when a video has no subtitles.",
        choices: {
          auto: "Automatic",
          "sense-voice": "SenseVoice",
          "whisper-small": "Whisper small",
          "whisper-tiny": "Whisper tiny",
          off: "None"
        }
      },
      speechEndpoint: {
        label: "Speech service",
        hint: "An OpenAI-style transcription address to use instead. The video’s sound is sent there.",
        placeholder: "None"
      },
      speechEndpointModel: { label: "Model of the speech service", hint: "The name that the service knows it by." },
      speechApiKeyEnv: { label: "Key of the speech service", hint: "Only if the service needs one.", placeholder: "Paste the key" },
      downloadModels: { label: "Download models when needed", hint: "When this is off, a model is downloaded only when you ask for it below." }
    };
    en = {
      language: "en",
      comma: ", ",
      copy: "Copy",
      copied: "Copied",
      close: "Close",
      running: "Running…",
      stopped: "Stopped",
      failed: "Failed",
      reply: "What the model read",
      inspect: "Inspect this call",
      markdownLabels: { code: { copyLabel: "Copy", copiedLabel: "Copied" }, footnotes: "Footnotes" },
      andMore: (first, more) => more > 0 ? `${first} and ${more} more` : first,
      notListed: (more) => `${more} more not listed.`,
      addTo: (file) => `Add these lines to ${file}:`,
      since: (ref) => `since ${ref}`,
      tools: {
        video: "Video",
        scout: "Plugin scout",
        map: "Feature map",
        mapCheck: "Check the map",
        mapInit: "Start a map",
        mapAdopt: "Adopt docs as a map",
        mapRegen: "Tidy the map",
        agentsMd: "AGENTS.md"
      },
      stages: { download: "Downloading", watch: "Watching", transcribe: "Transcribing", "screen-text": "Reading the screen" },
      video: {
        pictures: count("picture"),
        frames: count("frame"),
        speechLines: count("line of speech", "lines of speech"),
        screenLines: count("line on screen", "lines on screen"),
        picture: (number) => `Picture ${number}`,
        length: (clock) => `${clock} long`,
        covers: (range) => `Covers ${range}`,
        enlarge: (caption) => `Enlarge ${caption}`,
        events: {
          cut: count("cut"),
          screen: count("new screen"),
          change: count("change on screen", "changes on screen"),
          scroll: (_number) => "scrolling",
          motion: (_number) => "movement"
        },
        hasMore: "with more to come",
        noPictures: "no pictures",
        noWords: "no words found",
        soundOnly: "Sound only",
        speech: "Speech",
        screenText: "Text on screen",
        timeline: "Timeline",
        notLoaded: "The picture could not be loaded. Try again",
        previous: "Previous picture",
        next: "Next picture",
        actualSize: "Actual size",
        fit: "Fit",
        save: "Save"
      },
      scout: {
        nothing: "nothing fits",
        incomplete: "nothing so far",
        nothingExplained: "No plugin among those searched fits this task.",
        states: { active: "Active", disabled: "Switched off", installable: "Not installed" }
      },
      map: { index: "index", nothing: "no match", stale: "May be out of date", staleCount: (number) => `${number} may be out of date` },
      findings: {
        clean: "no problems",
        line: (line) => `Line ${line}`,
        counts: { error: count("error"), warning: count("warning"), note: count("note") },
        severities: { error: "Error", warning: "Warning", note: "Note" }
      },
      files: {
        nothing: "nothing to change",
        written: (number) => `wrote ${count("file")(number)}`,
        planned: (number) => `would write ${count("file")(number)}`
      },
      child: {
        started: "Started a subagent",
        explained: "It works in a conversation of its own, and reports here when it has finished.",
        open: "Open the subagent"
      },
      models: {
        title: "Local models",
        intro: (folder) => `They run on this machine, and are kept in ${folder}.`,
        group: (state, names) => `${state.charAt(0).toUpperCase()}${state.slice(1)}: ${names.join(", ")}.`,
        failed: (reason) => `The download failed: ${reason}. HF_ENDPOINT can name a mirror.`,
        states: { ready: "downloaded", downloading: "downloading", absent: "not downloaded" },
        actions: { ready: "Delete", downloading: "Cancel", absent: "Download" }
      },
      settings: {
        intro: "Changes apply at once, to every conversation.",
        loading: "Checking each part…",
        whereToChange: "Keys, models and options are in Settings › Fieldkit.",
        unreachable: (reason) => `These settings could not be read. DSH may allow that only on its own machine. ${reason}`,
        health: { info: "Working", tip: "Could do more", problem: "Needs fixing", off: "Off" },
        save: "Save",
        saved: "Saved",
        reset: "Reset",
        remove: "Remove",
        refused: (reason) => `Not saved: ${reason}`,
        secretIsSet: "A key is set. Paste another to replace it",
        fromEnvironment: (name) => `Change ${name} in the environment that starts DSH.`,
        test: "Test search",
        testing: "Searching…",
        testCost: "Runs one real search, which uses credits.",
        switchOff: "How to switch this off",
        hostSwitch: "Use its switch in Plugins, on the Fieldkit page."
      },
      fields
    };
  }
});

// src/client/browser/text/zh.ts
var count2, zh;
var init_zh = __esm({
  "src/client/browser/text/zh.ts"() {
    "use strict";
    count2 = (noun) => (number) => `${number} ${noun}`;
    zh = {
      language: "zh",
      comma: "，",
      copy: "复制",
      copied: "已复制",
      close: "关闭",
      running: "运行中…",
      stopped: "已停止",
      failed: "失败",
      reply: "模型读到的内容",
      inspect: "查看此次调用",
      markdownLabels: { code: { copyLabel: "复制", copiedLabel: "已复制" }, footnotes: "脚注" },
      andMore: (first, more) => more > 0 ? `${first}，另有 ${more} 项` : first,
      notListed: (more) => `另有 ${more} 项未列出。`,
      addTo: (file) => `把以下几行加入 ${file}：`,
      since: (ref) => `自 ${ref} 以来`,
      tools: {
        video: "视频",
        scout: "插件侦察",
        map: "功能地图",
        mapCheck: "检查地图",
        mapInit: "新建地图",
        mapAdopt: "把现有文档纳入地图",
        mapRegen: "整理地图",
        agentsMd: "AGENTS.md"
      },
      stages: { download: "正在下载", watch: "正在观看", transcribe: "正在转写", "screen-text": "正在识别屏幕文字" },
      video: {
        pictures: count2("张图片"),
        frames: count2("帧"),
        speechLines: count2("句语音"),
        screenLines: count2("行屏幕文字"),
        picture: (number) => `第 ${number} 张`,
        length: (clock) => `时长 ${clock}`,
        covers: (range) => `覆盖 ${range}`,
        enlarge: (caption) => `放大 ${caption}`,
        events: {
          cut: count2("次镜头切换"),
          screen: count2("个新画面"),
          change: count2("处画面变化"),
          scroll: () => "滚动",
          motion: () => "运动"
        },
        hasMore: "后面还有",
        noPictures: "没有图片",
        noWords: "未找到文字",
        soundOnly: "仅有声音",
        speech: "语音",
        screenText: "屏幕文字",
        timeline: "时间线",
        notLoaded: "图片加载失败，点击重试",
        previous: "上一张",
        next: "下一张",
        actualSize: "实际大小",
        fit: "适应窗口",
        save: "保存"
      },
      scout: {
        nothing: "没有合适的插件",
        incomplete: "暂未找到",
        nothingExplained: "已搜索的插件中没有适合此任务的。",
        states: { active: "已启用", disabled: "已停用", installable: "未安装" }
      },
      map: { index: "索引", nothing: "没有匹配", stale: "可能已过时", staleCount: count2("节可能已过时") },
      findings: {
        clean: "没有问题",
        line: (line) => `第 ${line} 行`,
        counts: { error: count2("个错误"), warning: count2("个警告"), note: count2("条提示") },
        severities: { error: "错误", warning: "警告", note: "提示" }
      },
      files: { nothing: "无需改动", written: (number) => `已写入 ${number} 个文件`, planned: (number) => `将写入 ${number} 个文件` },
      child: { started: "已启动子代理", explained: "它在单独的会话中工作，完成后会在这里汇报。", open: "打开子代理" },
      models: {
        title: "本地模型",
        intro: (folder) => `这些模型在本机运行，保存在 ${folder}。`,
        group: (state, names) => `${state}：${names.join("、")}。`,
        failed: (reason) => `下载失败：${reason}。可以用 HF_ENDPOINT 指定镜像。`,
        states: { ready: "已下载", downloading: "正在下载", absent: "未下载" },
        actions: { ready: "删除", downloading: "取消", absent: "下载" }
      },
      settings: {
        intro: "修改会立即对所有会话生效。",
        loading: "正在检查各项功能…",
        whereToChange: "密钥、模型和选项都在“设置 › Fieldkit”中。",
        unreachable: (reason) => `无法读取这些设置。DSH 可能只允许在本机上访问。${reason}`,
        health: { info: "正常", tip: "有建议", problem: "需要处理", off: "已关闭" },
        save: "保存",
        saved: "已保存",
        reset: "重置",
        remove: "移除",
        refused: (reason) => `未保存：${reason}`,
        secretIsSet: "已设置密钥，粘贴新密钥即可替换",
        fromEnvironment: (name) => `请在启动 DSH 的环境中修改 ${name}。`,
        test: "测试搜索",
        testing: "正在搜索…",
        testCost: "会真实搜索一次，并消耗额度。",
        switchOff: "如何关闭此功能",
        hostSwitch: "请在“插件”的 Fieldkit 页面中使用它的开关。"
      },
      fields: {
        apiKeyEnv: { label: "API 密钥", hint: "与 DSH 的其他凭据保存在一起，之后不再显示。", placeholder: "粘贴密钥" },
        keyless: { label: "无密钥搜索", hint: "未设置密钥时，使用 Tavily 有频率限制的免费通道。" },
        searchDepth: {
          label: "搜索深度",
          hint: "“高级”每次搜索消耗 2 点额度，其余消耗 1 点。",
          choices: { basic: "基础", advanced: "高级", fast: "快速", "ultra-fast": "极速" }
        },
        select: {
          label: "使用 Tavily",
          hint: "“自动”不会取代你自己选定的搜索服务。",
          choices: { auto: "自动", always: "用于每次搜索", never: "仅当在 DSH 中选中时" }
        },
        indexes: { label: "插件索引", hint: "每行一个 https 地址或文件路径。留空则只搜索当前配置中的插件。" },
        mode: {
          label: "模式",
          hint: "代理在搜索源码之前是否先读地图。",
          choices: { enforce: "必须先读", prompt: "建议先读", off: "由代理决定" }
        },
        ffmpegPath: { label: "ffmpeg", hint: "程序路径，或其所在文件夹。", placeholder: "自动查找" },
        speechModel: {
          label: "语音模型",
          hint: "视频没有字幕时，在本机转写语音。",
          choices: {
            auto: "自动",
            "sense-voice": "SenseVoice",
            "whisper-small": "Whisper small",
            "whisper-tiny": "Whisper tiny",
            off: "不使用"
          }
        },
        speechEndpoint: { label: "语音服务", hint: "改用 OpenAI 格式的转写地址。视频的声音会发送到该地址。", placeholder: "不使用" },
        speechEndpointModel: { label: "语音服务的模型", hint: "该服务所用的模型名称。" },
        speechApiKeyEnv: { label: "语音服务的密钥", hint: "仅在该服务需要时填写。", placeholder: "粘贴密钥" },
        downloadModels: { label: "需要时自动下载模型", hint: "关闭后，只有你在下方手动下载时才会获取模型。" }
      }
    };
  }
});

// src/client/browser/page.ts
function usePage() {
  const ctx = (0, import_react.useContext)(PageContext);
  if (!ctx) throw new Error("This component must be registered by mount().");
  return ctx;
}
function useText() {
  const { locale } = usePage();
  const subscribe = (0, import_react.useCallback)((listener) => locale.subscribe(listener), [locale]);
  return (0, import_react.useSyncExternalStore)(subscribe, () => locale.getSnapshot().active).startsWith("zh") ? zh : en;
}
function caller(channel) {
  return async (ctx, endpoint, input) => {
    const result = await ctx.connection.rpc.call(channel, endpoint, input);
    if (!result.ok) throw new Error(result.error.message);
    const answer = result.value;
    if ("refusal" in answer) throw new Error(answer.refusal);
    return answer.output;
  };
}
function useLoaded(load, inputs, repeatMs) {
  const [state, setState] = (0, import_react.useState)({});
  const [round, setRound] = (0, import_react.useState)(0);
  const reload = (0, import_react.useCallback)(() => setRound((previous) => previous + 1), []);
  (0, import_react.useEffect)(() => {
    let isCurrent = true;
    let timer;
    async function run() {
      try {
        const value = await load();
        if (!isCurrent) return;
        setState({ value });
        const delay = repeatMs?.(value);
        if (delay !== void 0) timer = setTimeout(reload, delay);
      } catch (error) {
        if (isCurrent) setState(({ value }) => ({ value, error: messageOf(error) }));
      }
    }
    void run();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [round, ...inputs]);
  return { ...state, reload };
}
function useAction() {
  const [status, setStatus] = (0, import_react.useState)({ state: "idle" });
  function run(work) {
    setStatus({ state: "busy" });
    work().then(
      () => setStatus({ state: "done" }),
      (error) => setStatus({ state: "idle", error: messageOf(error) })
    );
  }
  return { ...status, run };
}
var import_react, PageContext, callConversation, callSettings, messageOf;
var init_page = __esm({
  "src/client/browser/page.ts"() {
    "use strict";
    import_react = require("react");
    init_protocol();
    init_en();
    init_zh();
    PageContext = (0, import_react.createContext)(void 0);
    callConversation = caller(CONVERSATION_CHANNEL);
    callSettings = caller(SETTINGS_CHANNEL);
    messageOf = (error) => error instanceof Error ? error.message : String(error);
  }
});

// src/client/browser/icons.tsx
function Icon({ name, label }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("svg", { className: "fk-icon", viewBox: "0 0 16 16", role: label && "img", "aria-label": label, "aria-hidden": !label, children: /* @__PURE__ */ (0, import_jsx_runtime.jsx)("path", { d: PATHS[name] }) });
}
var import_jsx_runtime, PATHS;
var init_icons = __esm({
  "src/client/browser/icons.tsx"() {
    "use strict";
    import_jsx_runtime = require("react/jsx-runtime");
    PATHS = {
      video: "M3.5 3h9a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6.7 5.9v4.2L10.2 8z",
      search: "M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10zM10.7 10.7 14 14",
      map: "M1.7 4 6 2.3l4 1.5 4.3-1.5V12L10 13.7l-4-1.5-4.3 1.5zM6 2.3v9.9M10 3.8v9.9",
      check: "M1.8 4.3 3.2 5.7l2.4-2.9M1.8 11.3l1.4 1.4 2.4-2.9M8.3 4.5h6M8.3 11.5h6",
      file: "M4.5 1.8h4.7L13 5.6v7.1a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 3 12.7V3.3a1.5 1.5 0 0 1 1.5-1.5zM9 2v4h4",
      kit: "M3 5h10a1.5 1.5 0 0 1 1.5 1.5V12a1.5 1.5 0 0 1-1.5 1.5H3A1.5 1.5 0 0 1 1.5 12V6.5A1.5 1.5 0 0 1 3 5zM5.5 5V2.7h5V5M1.5 9h13",
      speech: "M3.5 2.5h9a2 2 0 0 1 2 2V9a2 2 0 0 1-2 2H8l-3.5 3v-3h-1a2 2 0 0 1-2-2V4.5a2 2 0 0 1 2-2z",
      text: "M3 4.8V3h10v1.8M8 3v10M6 13h4",
      close: "M3.5 3.5l9 9M12.5 3.5l-9 9",
      previous: "M10 3 5 8l5 5",
      next: "M6 3l5 5-5 5"
    };
  }
});

// src/client/browser/parts.tsx
function Fold({ icon, title, asked, outcome, startsOpen = false, trailing, children }) {
  const [isOpen, setOpen] = (0, import_react2.useState)(startsOpen);
  const dot = outcome.tone === "hit" || outcome.tone === "miss" ? void 0 : DOTS[outcome.tone];
  const summary = /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("span", { className: "fk-summary", children: [
    asked && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "fk-asked", children: asked }),
    outcome.text && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "fk-outcome", children: outcome.text }),
    trailing
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("div", { className: "fk fk-fold", "data-tone": outcome.tone, children: /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
    import_dsh_client_ui_primitives.DisclosureRow,
    {
      icon: dot ? /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(import_dsh_client_ui_primitives.StateDot, { state: dot }) : /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Icon, { name: icon }),
      title,
      open: isOpen && Boolean(children),
      expandable: Boolean(children),
      onToggle: () => setOpen(!isOpen),
      expandOnRowClick: true,
      keepContentWhenOpen: true,
      collapsedContent: summary,
      children: /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("div", { className: "fk-panel", children })
    }
  ) });
}
function Notes({ notes }) {
  const { language } = useText();
  return notes.map((note, index) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("p", { className: "fk-note", "data-level": note.level, children: note[language] }, index));
}
function Warnings({ warnings = [] }) {
  return warnings.map((warning, index) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("p", { className: "fk-warning", children: warning }, index));
}
function Copyable({ code }) {
  const text = useText();
  const [isCopied, setCopied] = (0, import_react2.useState)(false);
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "fk-copyable", children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("pre", { children: code }),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(import_dsh_client_ui_primitives.Button, { size: "sm", onClick: () => void (0, import_dsh_client_ui_primitives.writeClipboard)(code).then(setCopied), onBlur: () => setCopied(false), children: isCopied ? text.copied : text.copy })
  ] });
}
function ProgressBar({ done, total, label }) {
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("progress", { className: "fk-progress", value: done, max: total, "aria-label": label });
}
var import_dsh_client_ui_primitives, import_react2, import_jsx_runtime2, DOTS;
var init_parts = __esm({
  "src/client/browser/parts.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
    import_react2 = require("react");
    init_icons();
    init_page();
    import_jsx_runtime2 = require("react/jsx-runtime");
    DOTS = { running: "ongoing", attention: "warning", failed: "error", stopped: "warning" };
  }
});

// src/client/browser/cards/call.ts
function readCall({ block }) {
  const content = block.content ?? [];
  return {
    state: stateOf(block),
    args: parseArgs(block.argsRaw ?? block.call?.argsRaw),
    reply: content.flatMap((part) => part.text ?? []).join("\n"),
    images: content.flatMap((part) => part.type === "image" && part.attachment || []),
    card: block.meta ?? void 0
  };
}
function stateOf({ kind, isError, error }) {
  if (kind !== "tool-result") return "running";
  if (error && STOP_CODES.includes(error.code)) return "stopped";
  return isError ? "failed" : "done";
}
function parseArgs(json = "{}") {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}
function intentOf(args) {
  return { ...args, ...Object(args.intent) };
}
var STOP_CODES;
var init_call = __esm({
  "src/client/browser/cards/call.ts"() {
    "use strict";
    STOP_CODES = ["interrupted", "ABORTED", "ABORTED_BEFORE_DISPATCH"];
  }
});

// src/client/browser/cards/file-link.tsx
function FileLink({ view, root, file, line, children = file }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("button", { type: "button", className: "fk-link", onClick: () => view.openFile(`${root}/${file}`, line === void 0 ? void 0 : { line }), children });
}
var import_jsx_runtime3;
var init_file_link = __esm({
  "src/client/browser/cards/file-link.tsx"() {
    "use strict";
    import_jsx_runtime3 = require("react/jsx-runtime");
  }
});

// src/client/browser/cards/findings.tsx
function findingsOutcome({ findings, more = 0 }, text) {
  if (findings.length === 0) return { tone: "hit", text: text.findings.clean };
  const counts = SEVERITIES.flatMap((severity) => {
    const count3 = findings.filter((finding) => finding.severity === severity).length;
    return count3 > 0 ? [text.findings.counts[severity](count3)] : [];
  });
  const tone = findings.every((finding) => finding.severity === "note") ? "hit" : "attention";
  return { tone, text: text.andMore(counts.join(text.comma), more) };
}
function FindingsBody({ card, view }) {
  const text = useText();
  const { root, findings, more = 0 } = card;
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(import_jsx_runtime4.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("ul", { className: "fk-list fk-scroll", tabIndex: 0, children: [...new Set(findings.map((finding) => finding.file))].map((file) => /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("li", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("p", { className: "fk-heading", children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(FileLink, { view, root, file }) }),
      findings.filter((finding) => finding.file === file).sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).map(({ line, rule, severity, message }, index) => /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("p", { className: "fk-finding", children: [
        /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { children: line !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(FileLink, { view, root, file, line, children: text.findings.line(line) }) }),
        /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { className: "fk-tag", "data-state": severity, children: text.findings.severities[severity] }),
        /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("span", { children: [
          message,
          " ",
          rule && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("code", { children: rule })
        ] })
      ] }, index))
    ] }, file)) }),
    more > 0 && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("p", { className: "fk-muted", children: text.notListed(more) })
  ] });
}
function filesOutcome({ files, written }, text) {
  if (files.length === 0) return { tone: "miss", text: text.files.nothing };
  return { tone: "hit", text: written ? text.files.written(files.length) : text.files.planned(files.length) };
}
function FilesBody({ card: { root, files, written }, view }) {
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("div", { className: "fk-scroll", children: files.map((file) => /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("p", { children: written ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(FileLink, { view, root, file }) : file }, file)) });
}
var import_jsx_runtime4, SEVERITIES;
var init_findings = __esm({
  "src/client/browser/cards/findings.tsx"() {
    "use strict";
    init_page();
    init_file_link();
    import_jsx_runtime4 = require("react/jsx-runtime");
    SEVERITIES = ["error", "warning", "note"];
  }
});

// src/client/browser/cards/map.tsx
function mapOutcome({ sections }, text) {
  const [first, ...others] = new Set(sections.map((section) => fileName(section.file)));
  if (first === void 0) return { tone: "miss", text: text.map.nothing };
  const found = text.andMore(first, others.length);
  const stale = sections.filter((section) => section.stale?.length).length;
  return stale > 0 ? { tone: "attention", text: found + text.comma + text.map.staleCount(stale) } : { tone: "hit", text: found };
}
function MapBody({ card: { root, sections }, view }) {
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("ul", { className: "fk-list fk-scroll", tabIndex: 0, children: [...new Set(sections.map((section) => section.file))].map((file) => /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("li", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: "fk-heading", children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(FileLink, { view, root, file }) }),
    sections.filter((section) => section.file === file).map((section, index) => /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Section, { ...section }, index))
  ] }, file)) });
}
function Section({ heading, markdown, stale = [] }) {
  const text = useText();
  const lacksHeading = heading !== void 0 && !markdown.startsWith("#");
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: stale.length > 0 ? "fk-stale" : void 0, children: [
    stale.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: "fk-warning", children: [text.map.stale, ...stale].join("\n") }),
    lacksHeading && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("strong", { children: heading }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Markdown, { source: markdown })
  ] });
}
function Markdown({ source }) {
  const { markdownLabels } = useText();
  const container = (0, import_react3.useRef)(null);
  (0, import_react3.useLayoutEffect)(() => {
    for (const link of container.current?.querySelectorAll("a") ?? []) if (!httpUrl(link.href)) link.removeAttribute("href");
  });
  const withoutImages = /\][(:]/.test(source) ? source.replaceAll("![", `!${WORD_JOINER}[`) : source;
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { ref: container, className: "fk-markdown", children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(import_dsh_client_ui_primitives2.MarkdownText, { text: withoutImages, codeLabels: markdownLabels.code, labels: markdownLabels }) });
}
var import_dsh_client_ui_primitives2, import_react3, import_jsx_runtime5, WORD_JOINER;
var init_map = __esm({
  "src/client/browser/cards/map.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives2 = require("@deepseek-ai/dsh-client-ui-primitives");
    import_react3 = require("react");
    init_format();
    init_page();
    init_file_link();
    import_jsx_runtime5 = require("react/jsx-runtime");
    WORD_JOINER = "⁠";
  }
});

// src/client/browser/cards/scout.tsx
function scoutOutcome({ candidates, more, warnings }, text) {
  const [best] = candidates;
  if (best) return { tone: "hit", text: text.andMore(best.name, candidates.length - 1 + more) };
  return warnings?.length ? { tone: "attention", text: text.scout.incomplete } : { tone: "miss", text: text.scout.nothing };
}
function ScoutBody({ card }) {
  const text = useText();
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Warnings, { warnings: card.warnings }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("ul", { className: "fk-list", children: card.candidates.map((candidate, index) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Candidate, { ...candidate }, index)) }),
    card.candidates.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { children: text.scout.nothingExplained }),
    card.more > 0 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: "fk-muted", children: text.notListed(card.more) })
  ] });
}
function Candidate({ name, title, description, state, trust, warning, link, step }) {
  const text = useText();
  const url = httpUrl(link);
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("li", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("p", { className: "fk-heading", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("strong", { children: title || name }),
      title && title !== name && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("code", { children: name }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "fk-tag", "data-state": state, children: text.scout.states[state] })
    ] }),
    description && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { children: description }),
    (trust || url) && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("p", { className: "fk-facts", children: [
      trust && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: trust }),
      url && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("a", { href: url.href, target: "_blank", rel: "noopener noreferrer", children: url.host + url.pathname.replace(/\/$/, "") })
    ] }),
    warning && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: "fk-warning", children: warning }),
    step && "file" in step && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: "fk-muted", children: text.addTo(step.file) }),
    step && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Copyable, { code: "file" in step ? step.lines : step.command })
  ] });
}
var import_jsx_runtime6;
var init_scout = __esm({
  "src/client/browser/cards/scout.tsx"() {
    "use strict";
    init_format();
    init_page();
    init_parts();
    import_jsx_runtime6 = require("react/jsx-runtime");
  }
});

// src/client/browser/cards/tools.ts
function askedOfVideo(args) {
  return [fileName(string(args.video_path) ?? ""), inQuotes(intentOf(args).query)];
}
function askedOfMap({ topic, file, page, section, sub }, text) {
  const place = [page, section, sub].map(string).filter(Boolean).join(" › ");
  const asked = [inQuotes(topic), string(file), place].filter(Boolean);
  return asked.length > 0 ? asked : [text.map.index];
}
var string, inQuotes, TOOLS;
var init_tools = __esm({
  "src/client/browser/cards/tools.ts"() {
    "use strict";
    init_format();
    init_call();
    string = (value) => typeof value === "string" && value !== "" ? value : void 0;
    inQuotes = (value) => string(value) && `“${string(value)}”`;
    TOOLS = {
      "dsh-pf-stream": { icon: "video", title: "video", asked: askedOfVideo },
      plugin_scout: { icon: "search", title: "scout", asked: (args) => [string(args.task)] },
      feature_map: { icon: "map", title: "map", asked: askedOfMap },
      feature_map_check: { icon: "check", title: "mapCheck", asked: (args, text) => [string(args.since) && text.since(String(args.since))] },
      feature_map_init: { icon: "file", title: "mapInit" },
      feature_map_adopt: { icon: "file", title: "mapAdopt" },
      feature_map_regen: { icon: "file", title: "mapRegen" },
      agents_md: { icon: "check", title: "agentsMd", asked: (args) => [string(args.action), string(args.file)] }
    };
  }
});

// src/client/browser/dsh.ts
async function imageUrl(ctx, view, attachment) {
  return view.loadImage ? view.loadImage(attachment) : ctx.get("conversation")?.resolveImage(view.sessionId, attachment);
}
async function listChildren({ sessions }, parentId) {
  await (sessions.refreshSubagents ? sessions.refreshSubagents(parentId) : sessions.refreshProjections?.(parentId));
  const { subagentsByParent, projectionsBySession } = sessions.list.getSnapshot();
  return subagentsByParent?.[parentId]?.entries ?? projectionsBySession?.[parentId]?.values?.subagentCatalog ?? [];
}
function openChild(ctx, parentSessionId, { id, mode }) {
  const address = { parentSessionId, childSessionId: id, mode };
  if (ctx.sessions.openSubagent) ctx.sessions.openSubagent(address);
  else ctx.get("uiWorkspace")?.openSession(address);
}
var SETTINGS_SLOTS;
var init_dsh = __esm({
  "src/client/browser/dsh.ts"() {
    "use strict";
    SETTINGS_SLOTS = [
      { name: "settings.section", id: "fieldkit", order: 90, label: "Fieldkit" },
      { name: "plugins.bundle.config", key: "dsh-fieldkit" }
    ];
  }
});

// src/client/browser/cards/pictures.tsx
function useImage({ attachment }, view) {
  const ctx = usePage();
  return useLoaded(() => imageUrl(ctx, view, attachment), [attachment.attachmentId]);
}
function Thumbnail({ picture, view, onEnlarge }) {
  const text = useText();
  const { value: url, error, reload } = useImage(picture, view);
  const { width, height } = picture.attachment;
  if (error !== void 0) {
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("button", { type: "button", className: "fk-link", onClick: reload, children: text.video.notLoaded });
  }
  const size = { aspectRatio: `${width} / ${height}`, width: `min(100%, ${width}px, var(--fk-picture-height) * ${width / height})` };
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("button", { type: "button", className: "fk-thumbnail", style: size, "aria-label": text.video.enlarge(picture.caption), onClick: onEnlarge, children: url && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("img", { src: url, alt: "" }) });
}
function Lightbox({ pictures, index, view, onChange }) {
  const text = useText();
  const dialog = (0, import_react4.useRef)(null);
  const [isActualSize, setActualSize] = (0, import_react4.useState)(false);
  const picture = pictures[index];
  const { value: url } = useImage(picture, view);
  (0, import_react4.useEffect)(() => dialog.current?.showModal(), []);
  const step = (by) => onChange((index + by + pictures.length) % pictures.length);
  function onKeyDown({ key }) {
    if (isActualSize) return;
    if (key === "ArrowLeft") step(-1);
    if (key === "ArrowRight") step(1);
  }
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("dialog", { ref: dialog, className: "fk-lightbox", "aria-label": picture.caption, onClose: () => onChange(void 0), onKeyDown, children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("header", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { children: picture.caption }),
      pictures.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("nav", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", "aria-label": text.video.previous, onClick: () => step(-1), children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Icon, { name: "previous" }) }),
        `${index + 1} / ${pictures.length}`,
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", "aria-label": text.video.next, onClick: () => step(1), children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Icon, { name: "next" }) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", variant: "outline", onClick: () => setActualSize(!isActualSize), children: isActualSize ? text.video.fit : text.video.actualSize }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", variant: "outline", disabled: !url, onClick: () => url && save(url, picture.fileName), children: text.video.save }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", "aria-label": text.close, onClick: () => dialog.current?.close(), children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Icon, { name: "close" }) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { "data-actual-size": isActualSize, tabIndex: isActualSize ? 0 : -1, children: url && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("img", { src: url, alt: picture.caption }) })
  ] });
}
function save(href, download) {
  Object.assign(document.createElement("a"), { href, download }).click();
}
var import_dsh_client_ui_primitives3, import_react4, import_jsx_runtime7;
var init_pictures = __esm({
  "src/client/browser/cards/pictures.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives");
    import_react4 = require("react");
    init_dsh();
    init_icons();
    init_page();
    import_jsx_runtime7 = require("react/jsx-runtime");
  }
});

// src/client/browser/cards/timeline.ts
function buildTimeline({ pictures, events = [], speech = [], screenText = [] }) {
  const shown = pictures.map(({ timesMs }, index) => ({
    kind: "picture",
    ms: timesMs[0] ?? NO_TIME,
    index,
    events: []
  }));
  const inOrder = shown.toSorted((a, b) => a.ms - b.ms);
  const lastFrameMs = (index) => pictures[index]?.timesMs.at(-1) ?? NO_TIME;
  const entries = [...shown];
  for (const event of events) {
    const picture = inOrder.find(({ index }) => lastFrameMs(index) >= event.ms) ?? inOrder.at(-1);
    if (picture) picture.events.push(event);
    else entries.push({ kind: "event", ms: event.ms, event });
  }
  for (const { startMs, text } of speech) entries.push({ kind: "speech", ms: startMs, text });
  const screens = /* @__PURE__ */ new Map();
  for (const { startMs, text } of screenText) screens.set(startMs, [...screens.get(startMs) ?? [], text]);
  for (const [ms, lines] of screens) entries.push({ kind: "screenText", ms, lines });
  return entries.sort((a, b) => a.ms - b.ms);
}
var NO_TIME;
var init_timeline = __esm({
  "src/client/browser/cards/timeline.ts"() {
    "use strict";
    NO_TIME = -1;
  }
});

// src/client/browser/cards/video.tsx
function videoOutcome({ images, args }, card, text) {
  const { speech, screenText, span } = card;
  const found = [
    images.length > 0 && text.video.pictures(images.length),
    speech?.length && text.video.speechLines(speech.length),
    screenText?.length && text.video.screenLines(screenText.length)
  ].filter(Boolean);
  const covered = span && span.endMs > span.startMs ? [formatRange(span.startMs, span.endMs)] : [];
  if (found.length > 0) return { tone: "hit", text: [...covered, ...found].join(text.comma) };
  const [warning] = card.warnings ?? [];
  if (warning !== void 0) return { tone: "attention", text: warning };
  const { action, query } = intentOf(args);
  if (query !== void 0 || action === "transcript" || action === "screen_text") return { tone: "miss", text: text.video.noWords };
  return span ? { tone: "miss", text: [...covered, text.video.noPictures].join(text.comma) } : { tone: "hit", text: describeFile(card, text) };
}
function hasTimeline({ pictures, events = [], speech = [], screenText = [] }) {
  return [pictures, events, speech, screenText].some((entries) => entries.length > 0);
}
function describeFile({ size, durationMs }, text) {
  return [size ? `${size.width} × ${size.height}` : text.video.soundOnly, text.video.length(formatClock(durationMs))].join(text.comma);
}
function VideoBody({ card, call, view }) {
  const text = useText();
  const [enlarged, setEnlarged] = (0, import_react5.useState)();
  const pictures = call.images.map((attachment, index) => {
    const times = card?.pictures[index]?.timesMs ?? [];
    const range = times.length > 0 && formatRange(Math.min(...times), Math.max(...times), true);
    const caption = [range, times.length > 1 && text.video.frames(times.length)].filter(Boolean).join(" · ");
    const video = fileName(typeof call.args.video_path === "string" ? call.args.video_path : "video").replace(/\.\w+$/, "");
    return { attachment, caption: caption || text.video.picture(index + 1), fileName: `${video}-${index + 1}.png` };
  });
  function thumbnail(index, events = []) {
    const picture = pictures[index];
    if (!picture) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("figure", { className: "fk-figure", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Thumbnail, { picture, view, onEnlarge: () => setEnlarged(index) }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("figcaption", { children: [picture.caption, describeEvents(events, text).join(text.comma)].filter(Boolean).join(" · ") })
    ] }, index);
  }
  function content(entry) {
    switch (entry.kind) {
      case "picture":
        return thumbnail(entry.index, entry.events);
      case "event":
        return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { className: "fk-muted", children: text.video.events[entry.event.kind](1) });
      case "speech":
        return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Words, { icon: "speech", label: text.video.speech, words: entry.text });
      case "screenText":
        return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Words, { icon: "text", label: text.video.screenText, words: entry.lines.join("\n") });
    }
  }
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(import_jsx_runtime8.Fragment, { children: [
    card && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Coverage, { card }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Warnings, { warnings: card?.warnings }),
    !card && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { className: "fk-scroll", children: pictures.map((_, index) => thumbnail(index)) }),
    card && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("ol", { className: "fk-timeline fk-scroll", tabIndex: 0, "aria-label": text.video.timeline, children: buildTimeline(card).map((entry, index) => /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("li", { "data-kind": entry.kind, children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("time", { children: entry.ms !== NO_TIME && formatClock(entry.ms) }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { children: content(entry) })
    ] }, index)) }),
    enlarged !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Lightbox, { pictures, index: enlarged, view, onChange: setEnlarged })
  ] });
}
function describeEvents(events, text) {
  const kinds = [...new Set(events.map((event) => event.kind))];
  return kinds.map((kind) => text.video.events[kind](events.filter((event) => event.kind === kind).length));
}
function Words({ icon, label, words }) {
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("p", { className: "fk-words", title: label, children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Icon, { name: icon, label }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { children: words })
  ] });
}
function Coverage({ card }) {
  const text = useText();
  const { span, durationMs, pictures, hasMore } = card;
  const share = (ms) => `${Math.min(100, 100 * ms / durationMs)}%`;
  const covered = span && text.video.covers(formatRange(span.startMs, span.endMs));
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "fk-coverage", children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("p", { children: [
      covered && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { children: hasMore ? covered + text.comma + text.video.hasMore : covered }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "fk-muted", children: describeFile(card, text) })
    ] }),
    span && durationMs > 0 && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "fk-track", "aria-hidden": true, children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { style: { left: share(span.startMs), width: share(span.endMs - span.startMs) } }),
      pictures.flatMap((picture) => picture.timesMs).map((ms, index) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("i", { style: { left: share(ms) } }, index))
    ] })
  ] });
}
var import_react5, import_jsx_runtime8;
var init_video = __esm({
  "src/client/browser/cards/video.tsx"() {
    "use strict";
    import_react5 = require("react");
    init_format();
    init_icons();
    init_page();
    init_parts();
    init_call();
    init_pictures();
    init_timeline();
    import_jsx_runtime8 = require("react/jsx-runtime");
  }
});

// src/client/browser/cards/tool-card.tsx
function ToolCard(view) {
  const text = useText();
  const tool = TOOLS[view.toolName];
  if (!tool) throw new Error(`There is no card for ${view.toolName}.`);
  const call = readCall(view);
  const progress = useProgress(view, call.state === "running");
  const { outcome, body } = progress ? { outcome: progressOutcome(progress, text) } : draw(call, view, text);
  const asked = tool.asked?.(call.args, text).filter(Boolean).join(" ");
  const bar = progress && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(ProgressBar, { done: progress.done, total: progress.total, label: text.stages[progress.stage] });
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Fold, { icon: tool.icon, title: text.tools[tool.title], asked, outcome, trailing: bar, children: call.state !== "running" && /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
    body,
    /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("details", { className: "fk-reply", open: !body, children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("summary", { children: text.reply }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("pre", { tabIndex: 0, children: call.reply }),
      view.inspect && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("button", { type: "button", className: "fk-link", onClick: view.inspect, children: text.inspect })
    ] })
  ] }) });
}
function draw(call, view, text) {
  const { state, card, images } = call;
  const [firstLine = ""] = call.reply.split("\n", 1);
  if (state === "running") return { outcome: { tone: "running", text: text.running } };
  if (state === "stopped") return { outcome: { tone: "stopped", text: text.stopped } };
  if (state === "failed") return { outcome: { tone: "failed", text: firstLine || text.failed } };
  switch (card?.kind) {
    case "video":
      return { outcome: videoOutcome(call, card, text), body: hasTimeline(card) && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(VideoBody, { card, call, view }) };
    case "scout":
      return { outcome: scoutOutcome(card, text), body: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(ScoutBody, { card }) };
    case "map":
      return { outcome: mapOutcome(card, text), body: card.sections.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(MapBody, { card, view }) };
    case "findings":
      return { outcome: findingsOutcome(card, text), body: card.findings.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(FindingsBody, { card, view }) };
    case "files":
      return { outcome: filesOutcome(card, text), body: card.files.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(FilesBody, { card, view }) };
    default:
      return { outcome: { tone: "hit", text: firstLine }, body: images.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(VideoBody, { call, view }) };
  }
}
function useProgress({ sessionId, callId }, isRunning) {
  const ctx = usePage();
  const { value } = useLoaded(
    async () => isRunning ? callConversation(ctx, "progress", { sessionId, callId }) : null,
    [isRunning, sessionId, callId],
    () => isRunning ? PROGRESS_EVERY_MS : void 0
  );
  return isRunning && value || void 0;
}
function progressOutcome({ stage, done, total, subject }, text) {
  const format = stage === "download" ? formatMegabytes : formatClock;
  return { tone: "running", text: [text.stages[stage], subject, `${format(done)} / ${format(total)}`].filter(Boolean).join(" ") };
}
var import_jsx_runtime9, PROGRESS_EVERY_MS;
var init_tool_card = __esm({
  "src/client/browser/cards/tool-card.tsx"() {
    "use strict";
    init_model();
    init_format();
    init_page();
    init_parts();
    init_call();
    init_findings();
    init_map();
    init_scout();
    init_tools();
    init_video();
    import_jsx_runtime9 = require("react/jsx-runtime");
    PROGRESS_EVERY_MS = 500;
  }
});

// src/core/display/report.ts
function problemsOf({ hostProblems, rows }) {
  return [...hostProblems, ...rows.flatMap((row) => row.notes)].filter((note) => note.level === "problem");
}
function levelOf({ notes }) {
  return ["problem", "tip"].find((level) => notes.some((note) => note.level === level)) ?? "info";
}
function problemsFirst(rows) {
  return rows.toSorted((a, b) => Number(levelOf(b) === "problem") - Number(levelOf(a) === "problem"));
}
function headlineOf(report) {
  const problems = problemsOf(report);
  const [first] = problems;
  if (first) {
    const count3 = problems.length === 1 ? "1 thing needs" : `${problems.length} things need`;
    return { en: `${count3} fixing. ${first.en}`, zh: `有 ${problems.length} 处需要处理。${first.zh}` };
  }
  const on = report.rows.filter((row) => row.isOn).length;
  const all = report.rows.length;
  return { en: `Nothing needs fixing. ${on} of ${all} rows are switched on.`, zh: `一切正常。${all} 项功能中已开启 ${on} 项。` };
}
var init_report = __esm({
  "src/core/display/report.ts"() {
    "use strict";
  }
});

// src/client/browser/commands/report.tsx
function ReportBody({ report }) {
  const text = useText();
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("dl", { className: "fk-report fk-scroll", tabIndex: 0, children: [
    report.hostProblems.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("dt", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives4.StateDot, { state: "error" }),
        "DSH"
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("dd", { children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Notes, { notes: report.hostProblems }) })
    ] }),
    problemsFirst(report.rows).map((row) => /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("dt", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(HealthDot, { row }),
        row.title[text.language]
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("dd", { children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Notes, { notes: row.notes }) })
    ] }, row.id)),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("dt", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "fk-dot" }),
        text.models.title
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("dd", { children: [
        MODEL_STATES.map((state) => {
          const names = report.models.filter((model) => model.state === state).map((model) => model.name);
          return names.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { children: text.models.group(text.models.states[state], names) }, state);
        }),
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { className: "fk-muted", children: text.settings.whereToChange })
      ] })
    ] })
  ] });
}
function HealthDot({ row }) {
  const states = { problem: "error", tip: "warning", info: "done" };
  return row.isOn ? /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives4.StateDot, { state: states[levelOf(row)] }) : /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "fk-dot", "data-off": true });
}
var import_dsh_client_ui_primitives4, import_jsx_runtime10, MODEL_STATES;
var init_report2 = __esm({
  "src/client/browser/commands/report.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives");
    init_report();
    init_page();
    init_parts();
    import_jsx_runtime10 = require("react/jsx-runtime");
    MODEL_STATES = ["ready", "downloading", "absent"];
  }
});

// src/client/browser/commands/command-card.tsx
function CommandCard({ sessionId, node: { name, outcome } }) {
  const text = useText();
  const title = `/${name}`;
  if (!outcome) return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Fold, { icon: "kit", title, outcome: { tone: "running", text: text.running } });
  const answer = outcome.text ?? "";
  if (outcome.kind === "error") return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(PlainAnswer, { title, answer, tone: "failed" });
  return name === "fieldkit" ? /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Status, { title, answer }) : /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Receipt, { title, answer, sessionId });
}
function PlainAnswer({ title, answer, tone = "hit" }) {
  const [firstLine = ""] = answer.split("\n", 1);
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Fold, { icon: "kit", title, outcome: { tone, text: firstLine }, startsOpen: true, children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("pre", { className: "fk-answer fk-scroll", tabIndex: 0, children: answer }) });
}
function Status({ title, answer }) {
  const ctx = usePage();
  const { language } = useText();
  const { value: report } = useLoaded(() => callConversation(ctx, "report", { text: answer }), [answer]);
  if (!report) return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(PlainAnswer, { title, answer });
  const tone = problemsOf(report).length > 0 ? "attention" : "hit";
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Fold, { icon: "kit", title, outcome: { tone, text: headlineOf(report)[language] }, startsOpen: true, children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(ReportBody, { report }) });
}
function Receipt({ title, answer, sessionId }) {
  const ctx = usePage();
  const text = useText();
  const { value: children } = useLoaded(() => listChildren(ctx, sessionId), [sessionId, answer]);
  const child = children?.find(({ id, name }) => answer.includes(`(${name ?? id})`));
  if (!child) return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(PlainAnswer, { title, answer });
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Fold, { icon: "kit", title, outcome: { tone: "hit", text: text.child.started }, startsOpen: true, children: /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "fk-receipt", children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { children: text.child.explained }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(import_dsh_client_ui_primitives5.Button, { size: "sm", variant: "outline", onClick: () => openChild(ctx, sessionId, child), children: text.child.open })
  ] }) });
}
var import_dsh_client_ui_primitives5, import_jsx_runtime11, COMMANDS;
var init_command_card = __esm({
  "src/client/browser/commands/command-card.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives5 = require("@deepseek-ai/dsh-client-ui-primitives");
    init_report();
    init_dsh();
    init_page();
    init_parts();
    init_report2();
    import_jsx_runtime11 = require("react/jsx-runtime");
    COMMANDS = ["fieldkit", "agentinit", "featuremap"];
  }
});

// src/client/browser/commands/dock.tsx
function CommandDock({ sessionId, session }) {
  const ctx = usePage();
  const text = useText();
  const [latest, setLatest] = (0, import_react6.useState)();
  (0, import_react6.useEffect)(() => {
    const stopListening = ctx.on("command/executed", (ranIn, name, outcome) => {
      if (COMMANDS.includes(name)) setLatest({ sessionId: ranIn, node: { name, outcome } });
    });
    return () => void stopListening();
  }, [ctx]);
  if (!session.blank || latest?.sessionId !== sessionId) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("section", { className: "fk fk-dock", role: "status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(CommandCard, { ...latest }, latest.node.outcome?.text),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(import_dsh_client_ui_primitives6.Button, { size: "sm", "aria-label": text.close, onClick: () => setLatest(void 0), children: /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Icon, { name: "close" }) })
  ] });
}
var import_dsh_client_ui_primitives6, import_react6, import_jsx_runtime12;
var init_dock = __esm({
  "src/client/browser/commands/dock.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives6 = require("@deepseek-ai/dsh-client-ui-primitives");
    import_react6 = require("react");
    init_icons();
    init_page();
    init_command_card();
    import_jsx_runtime12 = require("react/jsx-runtime");
  }
});

// src/client/browser/settings/fields.tsx
function FieldEditor({ row, field, isWritable, onChange }) {
  const ctx = usePage();
  const text = useText();
  const id = (0, import_react7.useId)();
  const action = useAction();
  const [draft, setDraft] = (0, import_react7.useState)();
  const shown = draft && (!draft.savedOver || draft.savedOver === field) ? draft : void 0;
  const wording = text.fields[field.name] ?? { label: field.name, hint: field.description };
  (0, import_react7.useEffect)(() => {
    if (action.error !== void 0) document.getElementById(`${id}-error`)?.scrollIntoView({ block: "nearest" });
  }, [action.error, id]);
  function store(value) {
    action.run(async () => {
      await callSettings(ctx, "edit", { row, field: field.name, value });
      setDraft(value === null || field.type === "secret" ? void 0 : { value, savedOver: field });
      onChange();
    });
  }
  function reset() {
    document.getElementById(id)?.focus();
    store(null);
  }
  function submit(event) {
    event.preventDefault();
    if (isUnsaved) store(tidy(shown.value));
  }
  const isTyped = field.type !== "choice" && field.type !== "switch";
  const isUnsaved = isTyped && shown !== void 0 && !shown.savedOver;
  const canEdit = field.type === "secret" ? field.canStore : isWritable;
  const canReset = canEdit && (field.type === "secret" ? field.isSet : field.isEdited);
  const attributes = { id, disabled: !canEdit, "aria-invalid": action.error !== void 0, "aria-describedby": `${id}-hint ${id}-error` };
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("form", { className: "fk-field", "data-type": field.type, onSubmit: submit, children: [
    /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("div", { className: "fk-label", children: [
      /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("label", { htmlFor: id, children: wording.label }),
      /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "fk-muted", role: "status", children: action.state === "done" && !isUnsaved && text.settings.saved }),
      canReset && /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("button", { type: "button", className: "fk-link", onClick: reset, children: field.type === "secret" ? text.settings.remove : text.settings.reset })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("div", { className: "fk-control", children: [
      /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(
        Control,
        {
          field,
          draft: shown?.value,
          wording,
          attributes,
          onInput: isTyped ? (value) => setDraft({ value }) : store
        }
      ),
      isTyped && /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(import_dsh_client_ui_primitives7.Button, { type: "submit", size: "sm", variant: isUnsaved ? "primary" : "outline", "aria-disabled": !isUnsaved, children: text.settings.save })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("p", { id: `${id}-error`, className: "fk-error", role: "alert", children: action.error !== void 0 && text.settings.refused(action.error) }),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("p", { id: `${id}-hint`, className: "fk-muted fk-hint", children: field.type === "secret" && !canEdit ? text.settings.fromEnvironment(field.credential) : wording.hint })
  ] });
}
function tidy(value) {
  if (Array.isArray(value)) return value.map((line) => line.trim()).filter(Boolean);
  return typeof value === "string" ? value.trim() : value;
}
function Control({ field, draft, wording, attributes, onInput }) {
  const text = useText();
  const typed = { ...attributes, spellCheck: false, placeholder: wording.placeholder };
  switch (field.type) {
    case "switch":
      return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(
        "input",
        {
          ...attributes,
          type: "checkbox",
          role: "switch",
          checked: Boolean(draft ?? field.value),
          onChange: (event) => onInput(event.target.checked)
        }
      );
    case "choice":
      return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("select", { ...attributes, value: String(draft ?? field.value), onChange: (event) => onInput(event.target.value), children: field.choices.map((choice) => /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("option", { value: choice, children: wording.choices?.[choice] ?? choice }, choice)) });
    case "list": {
      const lines = Array.isArray(draft) ? draft : field.value;
      return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(
        "textarea",
        {
          ...typed,
          rows: Math.max(2, lines.length),
          value: lines.join("\n"),
          onChange: (event) => onInput(event.target.value.split("\n"))
        }
      );
    }
    case "text":
      return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("input", { ...typed, type: "text", value: String(draft ?? field.value), onChange: (event) => onInput(event.target.value) });
    case "secret": {
      const placeholder = field.isSet ? text.settings.secretIsSet : wording.placeholder;
      return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(
        "input",
        {
          ...typed,
          type: "password",
          autoComplete: "off",
          placeholder,
          value: String(draft ?? ""),
          onChange: (event) => onInput(event.target.value)
        }
      );
    }
  }
}
var import_dsh_client_ui_primitives7, import_react7, import_jsx_runtime13;
var init_fields = __esm({
  "src/client/browser/settings/fields.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives7 = require("@deepseek-ai/dsh-client-ui-primitives");
    import_react7 = require("react");
    init_page();
    import_jsx_runtime13 = require("react/jsx-runtime");
  }
});

// src/client/browser/settings/models.tsx
function Models({ folder }) {
  const ctx = usePage();
  const text = useText();
  const { value: models = [], reload } = useLoaded(
    () => callSettings(ctx, "models", {}),
    [],
    (list) => list.some((model) => model.state === "downloading") ? PROGRESS_EVERY_MS2 : void 0
  );
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("section", { className: "fk-section", "aria-label": text.models.title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("header", { children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("h3", { children: text.models.title }) }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("p", { className: "fk-muted", children: text.models.intro(folder) }),
    models.map((model) => /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(ModelRow, { model, onChange: reload }, model.name))
  ] });
}
function ModelRow({ model, onChange }) {
  const ctx = usePage();
  const text = useText();
  const action = useAction();
  const { name, purpose, state, doneBytes, totalBytes } = model;
  const run = (endpoint) => action.run(() => callSettings(ctx, endpoint, { model: name }).finally(onChange));
  const isPartial = state !== "ready" && doneBytes > 0;
  const size = isPartial ? `${formatMegabytes(doneBytes)} / ${formatMegabytes(totalBytes)}` : formatMegabytes(totalBytes);
  const error = action.error ?? (model.failure && text.models.failed(model.failure));
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "fk-field fk-model", role: "group", "aria-label": name, children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("p", { className: "fk-label", children: purpose[text.language] }),
      /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("p", { className: "fk-muted", children: [name, size, text.models.states[state]].join(" · ") }),
      state === "downloading" && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(ProgressBar, { done: doneBytes, total: totalBytes, label: text.stages.download }),
      /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("p", { className: "fk-error", role: "alert", children: error })
    ] }),
    state === "absent" && isPartial && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(import_dsh_client_ui_primitives8.Button, { size: "sm", onClick: () => run("delete"), children: text.models.actions.ready }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(import_dsh_client_ui_primitives8.Button, { size: "sm", variant: "outline", onClick: () => run(state === "absent" ? "download" : "delete"), children: text.models.actions[state] })
  ] });
}
var import_dsh_client_ui_primitives8, import_jsx_runtime14, PROGRESS_EVERY_MS2;
var init_models = __esm({
  "src/client/browser/settings/models.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives8 = require("@deepseek-ai/dsh-client-ui-primitives");
    init_model();
    init_page();
    init_parts();
    import_jsx_runtime14 = require("react/jsx-runtime");
    PROGRESS_EVERY_MS2 = 400;
  }
});

// src/client/browser/settings/settings-page.tsx
function isRelevant({ name }, _index, fields2) {
  return !fields2.some((other) => other.name === DEPENDS_ON[name] && other.type === "text" && other.value === "");
}
function SettingsPage() {
  const ctx = usePage();
  const text = useText();
  const {
    value: view,
    error,
    reload
  } = useLoaded(() => callSettings(ctx, "view", { sessionId: ctx.sessions.list.getSnapshot().current }), []);
  (0, import_react8.useEffect)(() => {
    window.addEventListener("focus", reload);
    return () => window.removeEventListener("focus", reload);
  }, [reload]);
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "fk fk-settings", children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("h2", { children: "Fieldkit" }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("p", { className: "fk-muted", children: view || error ? text.settings.intro : text.settings.loading }),
    error !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("p", { className: "fk-note", "data-level": "problem", role: "alert", children: text.settings.unreachable(error) }),
    view && /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(import_jsx_runtime15.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Notes, { notes: view.report.hostProblems }),
      view.report.rows.map((row) => /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(RowSection, { row, view, onChange: reload }, row.id)),
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Models, { folder: view.report.modelsFolder })
    ] })
  ] });
}
function RowSection({ row, view, onChange }) {
  const text = useText();
  const form = view.forms[row.id];
  const title = row.title[text.language];
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("section", { className: "fk-section", "aria-label": title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("header", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("h3", { children: title }),
      /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("span", { className: "fk-health", children: [
        /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(HealthDot, { row }),
        text.settings.health[row.isOn ? levelOf(row) : "off"]
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("p", { className: "fk-muted", children: row.purpose[text.language] }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "fk-notes", children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Notes, { notes: row.notes }) }),
    form?.fields.filter(isRelevant).map((field) => /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(FieldEditor, { row: row.id, field, isWritable: form.isWritable, onChange }, field.name)),
    form?.canTest && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Test, { row: row.id, onDone: onChange }),
    row.isOn && /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("details", { className: "fk-switch-off", children: [
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("summary", { children: text.settings.switchOff }),
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("p", { children: view.patchFile ? text.addTo(view.patchFile) : text.settings.hostSwitch }),
      view.patchFile && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Copyable, { code: `- id: ${row.id}
  disabled: true` })
    ] })
  ] });
}
function Test({ row, onDone }) {
  const ctx = usePage();
  const text = useText();
  const action = useAction();
  const [result, setResult] = (0, import_react8.useState)();
  async function test() {
    setResult(await callSettings(ctx, "test", { row }).finally(onDone));
  }
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "fk-field fk-test", children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
      import_dsh_client_ui_primitives9.Button,
      {
        size: "sm",
        variant: "outline",
        "aria-disabled": action.state === "busy",
        onClick: () => action.state !== "busy" && action.run(test),
        children: action.state === "busy" ? text.settings.testing : text.settings.test
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { role: "status", children: [
      action.error !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("p", { className: "fk-error", children: action.error }),
      action.state === "done" && result && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Notes, { notes: [result] }),
      action.state !== "done" && action.error === void 0 && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("p", { className: "fk-muted", children: text.settings.testCost })
    ] })
  ] });
}
var import_dsh_client_ui_primitives9, import_react8, import_jsx_runtime15, DEPENDS_ON;
var init_settings_page = __esm({
  "src/client/browser/settings/settings-page.tsx"() {
    "use strict";
    import_dsh_client_ui_primitives9 = require("@deepseek-ai/dsh-client-ui-primitives");
    import_react8 = require("react");
    init_report();
    init_report2();
    init_page();
    init_parts();
    init_fields();
    init_models();
    import_jsx_runtime15 = require("react/jsx-runtime");
    DEPENDS_ON = { speechEndpointModel: "speechEndpoint", speechApiKeyEnv: "speechEndpoint" };
  }
});

// src/client/browser/cards/styles.css
var styles_default;
var init_styles = __esm({
  "src/client/browser/cards/styles.css"() {
    styles_default = ".fk .fk-reply pre {\n  max-height: 240px;\n  margin: 6px 0;\n  padding: 10px 12px;\n  overflow-y: auto;\n  border-radius: 8px;\n  background: var(--dsw-alias-markdown-code-block);\n}\n.fk-reply .fk-link {\n  font: var(--dsw-font-xxs-12);\n}\n.fk-list {\n  list-style: none;\n}\n.fk-list:empty {\n  display: none;\n}\n.fk-list > li {\n  display: flex;\n  flex-direction: column;\n  gap: 4px;\n}\n.fk-list > li + li {\n  margin-top: 12px;\n  padding-top: 12px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n.fk-heading,\n.fk-facts {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 10px;\n}\n.fk-heading strong {\n  font: var(--dsw-font-s-strong-14);\n  color: var(--dsw-alias-label-primary);\n}\n.fk-facts,\n.fk-heading code,\n.fk-finding code {\n  color: var(--dsw-alias-label-tertiary);\n}\n.fk-facts a {\n  color: var(--dsw-alias-state-business-primary);\n  text-decoration: none;\n}\n.fk-tag {\n  padding: 1px 8px;\n  border-radius: 999px;\n  background: var(--dsw-alias-bg-module-platform);\n  font: var(--dsw-font-xxxs-strong-11);\n  line-height: 17px;\n  text-align: center;\n  white-space: nowrap;\n}\n.fk-tag[data-state='active'] {\n  background: var(--dsw-alias-state-success-tertiary);\n}\n.fk-tag[data-state='warning'] {\n  background: var(--dsw-alias-state-warn-tertiary);\n  color: var(--dsw-alias-state-warn-label);\n}\n.fk-tag[data-state='error'] {\n  background: var(--dsw-alias-interactive-bg-hover-danger);\n  color: var(--dsw-alias-state-error-primary);\n}\n.fk-finding {\n  display: grid;\n  grid-template-columns: 4.8em 4.8em 1fr;\n  align-items: baseline;\n  gap: 2px 10px;\n}\n.fk-markdown {\n  --dsw-font-markdown-base: var(--dsw-font-s-14);\n  --dsw-font-markdown-base-strong: var(--dsw-font-s-strong-14);\n  --dsw-font-markdown-h1: var(--dsw-font-base-strong-16);\n  --dsw-font-markdown-h2: var(--dsw-font-s-strong-14);\n  --dsw-font-markdown-h3: var(--dsw-font-s-strong-14);\n  --dsw-font-markdown-h4: var(--dsw-font-s-strong-14);\n  --dsw-font-markdown-table: var(--dsw-font-xs-13);\n  --dsw-font-markdown-table-head: var(--dsw-font-xs-strong-13);\n}\n.fk .fk-markdown :is(p, ul, ol, h1, h2, h3, h4) {\n  margin-block: 6px;\n}\n.fk .fk-markdown :is(h1, h2, h3, h4) {\n  font-weight: 600;\n}\n.fk .fk-markdown a:not([href]) {\n  color: inherit;\n  pointer-events: none;\n}\n.fk-stale {\n  padding-left: 12px;\n  border-left: 2px solid var(--dsw-alias-state-warn-primary);\n}\n.fk-stale > .fk-warning {\n  white-space: pre-line;\n}\n.fk-stale > .fk-warning::first-line {\n  font-weight: 600;\n}\n\n/* Video */\n.fk-coverage > p {\n  display: flex;\n  flex-wrap: wrap;\n  justify-content: space-between;\n  gap: 0 12px;\n}\n.fk-track {\n  position: relative;\n  height: 10px;\n  margin-top: 6px;\n  overflow: hidden;\n  border-radius: 3px;\n  background: var(--dsw-alias-border-l1);\n}\n.fk-track > * {\n  position: absolute;\n  inset-block: 0;\n  min-width: 2px;\n}\n.fk-track > span {\n  background: var(--dsw-alias-state-business-tertiary);\n}\n.fk-track > i {\n  margin-left: -1px;\n  background: var(--dsw-alias-state-business-primary);\n}\n.fk-timeline {\n  list-style: none;\n}\n.fk-timeline > li {\n  display: grid;\n  grid-template-columns: 3.6em minmax(0, 1fr);\n}\n.fk-timeline time {\n  padding-top: 3px;\n  color: var(--dsw-alias-label-tertiary);\n  font-variant-numeric: tabular-nums;\n}\n.fk-timeline > li > div {\n  padding: 3px 0 3px 12px;\n  border-left: 1px solid var(--dsw-alias-border-l2);\n}\n.fk-words {\n  display: flex;\n  gap: 8px;\n  color: var(--dsw-alias-label-primary);\n  white-space: pre-wrap;\n}\n.fk-words > svg {\n  margin-top: 3px;\n  color: var(--dsw-alias-label-tertiary);\n}\n[data-kind='screenText'] .fk-words {\n  font: var(--dsw-font-markdown-code-block-small);\n  color: var(--dsw-alias-label-secondary);\n}\n.fk .fk-figure {\n  --fk-picture-height: 420px;\n  padding: 3px 0;\n}\n.fk-figure figcaption {\n  margin-top: 4px;\n  font: var(--dsw-font-xxs-12);\n  color: var(--dsw-alias-label-tertiary);\n}\n.fk-thumbnail {\n  display: block;\n  padding: 0;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 6px;\n  background: var(--dsw-alias-bg-skeleton);\n  cursor: zoom-in;\n}\n.fk-thumbnail img {\n  display: block;\n  width: 100%;\n}\n.fk-lightbox {\n  box-sizing: border-box;\n  width: calc(100vw - 32px);\n  height: calc(100dvh - 32px);\n  max-width: none;\n  max-height: none;\n  padding: 12px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 16px;\n  background: var(--dsw-alias-bg-layer-1);\n  color: var(--dsw-alias-label-primary);\n}\n.fk-lightbox[open] {\n  display: flex;\n  flex-direction: column;\n  gap: 12px;\n}\n.fk-lightbox::backdrop {\n  background: var(--dsw-alias-bg-mask-1);\n}\n.fk-lightbox :is(header, nav) {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px;\n}\n.fk-lightbox header > span {\n  flex: auto;\n  padding-left: 4px;\n}\n.fk-lightbox > div {\n  display: flex;\n  flex: 1;\n  min-height: 0;\n  overflow: auto;\n}\n.fk-lightbox img {\n  flex: none;\n  margin: auto;\n}\n.fk-lightbox [data-actual-size='false'] img {\n  width: 100%;\n  height: 100%;\n  object-fit: contain;\n}\n@container (width < 460px) {\n  .fk-finding > :last-child {\n    grid-column: 1 / -1;\n  }\n}\n";
  }
});

// src/client/browser/settings/styles.css
var styles_default2;
var init_styles2 = __esm({
  "src/client/browser/settings/styles.css"() {
    styles_default2 = ".fk-settings {\n  container-type: inline-size;\n  display: flex;\n  flex-direction: column;\n  gap: 12px;\n  max-width: 760px;\n}\n.fk-settings :is(h2, h3) {\n  font-size: 15px;\n  font-weight: 600;\n  color: var(--dsw-alias-label-primary);\n}\n.fk-settings h2 {\n  font-size: 18px;\n}\n.fk-section {\n  padding: 14px 16px 12px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n}\n.fk-section > header {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 0 12px;\n  margin-bottom: 4px;\n}\n.fk-health {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  font: var(--dsw-font-xxs-12);\n}\n.fk-notes {\n  margin-top: 8px;\n}\n.fk-field,\n.fk-switch-off {\n  margin-top: 12px;\n  padding-top: 12px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n.fk .fk-switch-off > p {\n  margin: 6px 0;\n}\n.fk-field {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 4px 16px;\n}\n.fk-label {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 10px;\n}\n.fk-label label,\n.fk-model .fk-label {\n  font-weight: 500;\n  color: var(--dsw-alias-label-primary);\n}\n.fk-model .fk-label {\n  display: block;\n}\n.fk-model .fk-label::first-letter {\n  text-transform: uppercase;\n}\n.fk-label > :not(label),\n.fk-hint,\n.fk-error {\n  font: var(--dsw-font-xxs-12);\n}\n.fk-label > span:empty,\n.fk-error:empty {\n  position: absolute;\n}\n.fk-control {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n}\n.fk-field button {\n  flex: none;\n}\n.fk-field button[aria-disabled='true'] {\n  opacity: 0.4;\n  cursor: default;\n}\n.fk-control > :is([type='text'], [type='password'], textarea, select) {\n  flex: 1;\n  box-sizing: border-box;\n  min-width: 0;\n  min-height: 34px;\n  padding: 6px 10px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-layer-3);\n  font: inherit;\n  color: var(--dsw-alias-label-primary);\n  resize: vertical;\n}\n.fk .fk-control > select {\n  padding-right: 28px;\n  appearance: none;\n  /* Two triangles make the arrow, which a picture could not give the theme's colour. */\n  background-image: linear-gradient(45deg, transparent 50%, currentColor 50%), linear-gradient(-45deg, transparent 50%, currentColor 50%);\n  background-position:\n    right 16px center,\n    right 12px center;\n  background-size: 4px 4px;\n  background-repeat: no-repeat;\n}\n.fk-control > ::placeholder {\n  color: var(--dsw-alias-label-tertiary);\n}\n.fk .fk-control > [aria-invalid='true'] {\n  border-color: var(--dsw-alias-state-error-primary);\n  outline-color: var(--dsw-alias-state-error-primary);\n}\n.fk-control > :disabled {\n  opacity: 0.5;\n}\n.fk-control > [role='switch'] {\n  width: 34px;\n  height: 20px;\n  margin: 0;\n  border-radius: 10px;\n  appearance: none;\n  background: radial-gradient(circle, white 7.5px, transparent 8.5px) left / 20px no-repeat var(--dsw-alias-label-caption);\n  cursor: pointer;\n  outline-offset: 2px;\n}\n.fk-control > [role='switch']:checked {\n  background-color: var(--dsw-alias-state-business-primary);\n  background-position: right;\n}\n.fk-test,\n.fk-model {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px 12px;\n}\n.fk-test > div,\n.fk-model > div {\n  flex: 1 1 12em;\n}\n.fk-model progress {\n  width: 100%;\n}\n\n/* With room, a short control sits beside its label. */\n@container (width >= 400px) {\n  .fk-field:is([data-type='choice'], [data-type='switch']) {\n    grid-template-columns: minmax(0, 1fr) auto;\n  }\n  .fk-field:is([data-type='choice'], [data-type='switch']) > .fk-control {\n    grid-area: 1 / 2 / span 2;\n  }\n  .fk .fk-control > select {\n    min-width: 150px;\n  }\n  .fk-field:is([data-type='choice'], [data-type='switch']) > p {\n    grid-column: 1;\n  }\n}\n";
  }
});

// src/client/browser/styles.css
var styles_default3;
var init_styles3 = __esm({
  "src/client/browser/styles.css"() {
    styles_default3 = "/* Colours and fonts are the host's tokens, so that its themes apply. */\n.fk {\n  font: var(--dsw-font-xs-13);\n  color: var(--dsw-alias-label-secondary);\n  min-width: 0;\n}\n.fk :where(p, ul, ol, dl, dd, pre, figure, h2, h3):where(:not(.fk-markdown *)) {\n  margin: 0;\n  padding: 0;\n  overflow-wrap: anywhere;\n}\n.fk :where(pre, code):where(:not(.fk-markdown *)) {\n  font: var(--dsw-font-markdown-code-block-small);\n  white-space: pre-wrap;\n}\n.fk :focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: -1px;\n}\n.fk summary {\n  width: fit-content;\n  cursor: pointer;\n  font: var(--dsw-font-xxs-12);\n  color: var(--dsw-alias-label-tertiary);\n}\n.fk-icon {\n  flex: none;\n  width: 14px;\n  height: 14px;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.3;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n.fk-muted {\n  color: var(--dsw-alias-label-tertiary);\n}\n.fk-link {\n  padding: 0;\n  border: 0;\n  background: none;\n  font: inherit;\n  color: inherit;\n  text-align: left;\n  text-decoration: underline var(--dsw-alias-label-caption);\n  text-underline-offset: 3px;\n  cursor: pointer;\n}\n.fk-link:hover {\n  color: var(--dsw-alias-label-primary);\n}\n.fk-note[data-level='problem'],\n.fk-error {\n  color: var(--dsw-alias-state-error-primary);\n}\n.fk-note[data-level='tip'] {\n  color: var(--dsw-alias-label-primary);\n}\n.fk .fk-warning {\n  padding: 4px 10px;\n  border-radius: 8px;\n  background: var(--dsw-alias-state-warn-tertiary);\n  color: var(--dsw-alias-label-primary);\n}\n.fk-dot {\n  flex: none;\n  width: 6px;\n  height: 6px;\n  margin: 2px;\n  border-radius: 50%;\n}\n.fk-dot[data-off] {\n  background: var(--dsw-alias-label-caption);\n}\n.fk-copyable {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 2px 2px 2px 12px;\n  border: 1px solid var(--dsw-alias-border-l1);\n  border-radius: 8px;\n  background: var(--dsw-alias-markdown-code-block);\n}\n.fk .fk-copyable pre {\n  flex: 1;\n  padding: 4px 0;\n}\n.fk-copyable button {\n  flex: none;\n}\n.fk-progress {\n  flex: none;\n  width: 96px;\n  height: 4px;\n  overflow: hidden;\n  border: 0;\n  border-radius: 2px;\n  appearance: none;\n  background: var(--dsw-alias-border-l2);\n}\n.fk-progress::-webkit-progress-bar {\n  background: none;\n}\n.fk-progress::-webkit-progress-value {\n  background: var(--dsw-alias-state-business-primary);\n}\n.fk-progress::-moz-progress-bar {\n  background: var(--dsw-alias-state-business-primary);\n}\n\n/* The folded line. When it is short of room, the longer of its parts is cut first. */\n.fk-summary {\n  display: grid;\n  grid-auto-flow: column;\n  grid-auto-columns: minmax(0, max-content);\n  flex: 1;\n  align-items: center;\n  min-width: 0;\n  font-size: 14px;\n  line-height: 24px;\n}\n.fk-summary > span {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.fk-summary > span::before {\n  content: '·';\n  margin: 0 7px;\n  color: var(--dsw-alias-label-caption);\n}\n.fk-summary > progress {\n  max-width: calc(100% - 10px);\n  margin-left: 10px;\n}\n.fk-asked {\n  color: var(--dsw-alias-label-tertiary);\n}\n[data-tone='miss'] .fk-outcome,\n[data-tone='running'] .fk-outcome {\n  color: var(--dsw-alias-label-tertiary);\n  font-variant-numeric: tabular-nums;\n}\n[data-tone='miss'] .fk-outcome:lang(en) {\n  font-style: italic;\n}\n[data-tone='attention'] .fk-outcome {\n  color: var(--dsw-alias-state-warn-label);\n}\n[data-tone='failed'] .fk-outcome {\n  color: var(--dsw-alias-state-error-primary);\n}\n.fk-panel {\n  container-type: inline-size;\n  display: flex;\n  flex-direction: column;\n  gap: 10px;\n  margin: 4px 0 4px 4px;\n  padding: 12px 16px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n}\n.fk-scroll {\n  max-height: min(70vh, 640px);\n  overflow-y: auto;\n}\n\n/* Commands */\n.fk-report > div {\n  display: grid;\n  grid-template-columns: 10.5em 1fr;\n  gap: 2px 12px;\n  padding: 5px 0;\n}\n.fk-report dt {\n  display: flex;\n  align-items: center;\n  align-self: start;\n  gap: 8px;\n  color: var(--dsw-alias-label-primary);\n}\n.fk-receipt {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px;\n}\n.fk-dock {\n  position: relative;\n  box-sizing: border-box;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 0px));\n  max-width: var(--dsh-composer-card-max-width, 100%);\n  margin: 0 auto;\n  padding: 10px 16px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 16px;\n  background: var(--dsw-alias-bg-layer-1);\n}\n.fk-dock > button {\n  position: absolute;\n  top: 8px;\n  right: 8px;\n}\n.fk-dock .fk-summary {\n  margin-right: 32px;\n}\n.fk-dock .fk-panel {\n  margin: 4px 0 0;\n  padding: 0 0 0 3px;\n  border: 0;\n}\n.fk-dock .fk-scroll {\n  max-height: 42vh;\n}\n@container (width < 460px) {\n  .fk-report > div {\n    grid-template-columns: 1fr;\n  }\n  .fk .fk-report dd {\n    padding-left: 18px;\n  }\n}\n";
  }
});

// src/client/browser/mount.tsx
var mount_exports = {};
__export(mount_exports, {
  mount: () => mount
});
function mount(ctx) {
  ctx.effect(() => {
    const style = document.createElement("style");
    style.textContent = styles_default3 + styles_default + styles_default2;
    document.head.append(style);
    return () => style.remove();
  });
  for (const key of Object.keys(TOOLS)) fill(ctx, { name: "tool.call.toolview", key }, ToolCard);
  for (const key of COMMANDS) fill(ctx, { name: "conversation.chat.commandview", key }, CommandCard);
  fill(ctx, { name: "conversation.input.dock", id: "fieldkit" }, CommandDock);
  for (const entry of SETTINGS_SLOTS) fill(ctx, entry, SettingsPage);
}
function fill(ctx, entry, View) {
  function register() {
    const withdraw = ctx.slots.register(entry, (props) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Boundary, { onError: () => withdraw(), children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(PageContext.Provider, { value: ctx, children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(View, { ...props }) }) }));
    return withdraw;
  }
  ctx.slots.inject(entry.name, () => {
    try {
      return register();
    } catch (error) {
      console.error(`dsh-fieldkit could not fill the slot ${entry.name}.`, error);
      return () => {
      };
    }
  });
}
var import_react9, import_jsx_runtime16, Boundary;
var init_mount = __esm({
  "src/client/browser/mount.tsx"() {
    "use strict";
    import_react9 = require("react");
    init_tool_card();
    init_tools();
    init_command_card();
    init_dock();
    init_dsh();
    init_page();
    init_settings_page();
    init_styles();
    init_styles2();
    init_styles3();
    import_jsx_runtime16 = require("react/jsx-runtime");
    Boundary = class extends import_react9.Component {
      state = { hasFailed: false };
      static getDerivedStateFromError() {
        return { hasFailed: true };
      }
      componentDidCatch() {
        this.props.onError();
      }
      render() {
        return this.state.hasFailed ? null : this.props.children;
      }
    };
  }
});

// src/client/browser/index.ts
var index_exports = {};
__export(index_exports, {
  apply: () => apply
});
module.exports = __toCommonJS(index_exports);
function apply(rowCtx) {
  rowCtx.inject(["slots", "locale", "connection", "sessions"], async (ctx) => {
    try {
      const { mount: mount2 } = await Promise.resolve().then(() => (init_mount(), mount_exports));
      mount2(ctx);
    } catch (error) {
      console.error("dsh-fieldkit could not add its cards and settings to this page.", error);
    }
  });
}
return module.exports;
} });
