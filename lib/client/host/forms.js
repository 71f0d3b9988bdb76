// src/client/host/forms.ts
import { messageOf } from "../../core/errors.js";
import { fitsHeader, toSecret } from "../../core/host/credentials.js";
var namesSecret = (field) => field.schema.meta.role === "credential-ref";
async function describeForm(ctx, row) {
  const fields = await Promise.all(row.settings.fields().map((field) => describeField(ctx, field)));
  return { fields, isWritable: row.settings.isWritable(), canTest: row.running()?.test !== void 0 };
}
async function describeField(ctx, field) {
  const { name, schema, value, isEdited } = field;
  const { description } = schema.meta;
  const common = { name, description: typeof description === "string" ? description : "", isEdited };
  if (namesSecret(field)) {
    const credential = value;
    const stored = await ctx.get("credentials")?.describe(credential);
    return { ...common, type: "secret", credential, isSet: stored?.configured === true, canStore: stored?.writable === true };
  }
  switch (schema.type) {
    case "union":
      return { ...common, type: "choice", value, choices: (schema.list ?? []).map((choice) => choice.value) };
    case "boolean":
      return { ...common, type: "switch", value };
    case "array":
      return { ...common, type: "list", value };
    default:
      return { ...common, type: "text", value: value ?? "" };
  }
}
async function editField(ctx, row, name, value) {
  const field = row.settings.fields().find((editable) => editable.name === name);
  if (field && namesSecret(field)) return storeSecret(ctx, field.value, value);
  try {
    await row.settings.edit(name, value);
  } catch (error) {
    throw new Error(messageOf(error).replace(`${row.id}: `, ""), { cause: error });
  }
}
async function storeSecret(ctx, credential, value) {
  const store = ctx.get("credentials");
  if (!store) throw new Error(`This profile has no credentials service. Set ${credential} in the environment that starts DSH.`);
  if (value === void 0) return store.unset(credential);
  const secret = typeof value === "string" ? toSecret(value, credential) : void 0;
  if (!secret || !fitsHeader(secret)) throw new Error("A key is one word, with no space or non-ASCII character. Paste it again.");
  return store.set(credential, secret.value);
}
export {
  describeForm,
  editField
};
