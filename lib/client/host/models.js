// src/client/host/models.ts
import { messageOf } from "../../core/errors.js";
import { listModels } from "../../core/host/report.js";
import { MODELS } from "../../core/models/catalog/index.js";
import { createModelStore, deleteModel } from "../../core/models/store.js";
function createModelActions() {
  const store = createModelStore({ mayDownload: true });
  const attempts = /* @__PURE__ */ new Map();
  async function fetchModel(model, attempt) {
    try {
      await store.ensure(model);
    } catch (error) {
      attempt.failure = messageOf(error instanceof Error && error.cause || error);
    }
    attempt.hasEnded = true;
  }
  return {
    async list() {
      const before = new Map([...attempts].map(([name, attempt]) => [name, { ...attempt }]));
      return (await listModels()).map((model) => {
        const attempt = before.get(model.name);
        const state = attempt?.hasEnded === false ? "downloading" : model.state;
        return { ...model, state, failure: state === "absent" ? attempt?.failure : void 0 };
      });
    },
    download(name) {
      const model = modelNamed(name);
      const attempt = { hasEnded: false };
      attempts.set(name, attempt);
      void fetchModel(model, attempt);
      return null;
    },
    async delete(name) {
      attempts.delete(name);
      await deleteModel(modelNamed(name));
      return null;
    },
    close: () => store.close()
  };
}
function modelNamed(name) {
  const model = MODELS.find((known) => known.name === name);
  if (!model) throw new Error("There is no such model. Reload the page.");
  return model;
}
export {
  createModelActions
};
