/** A row's editable fields as form controls. A secret goes to the credentials service, and never back to the browser. */
import type { Context } from '@deepseek-ai/cordis'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import { messageOf } from '../../core/errors.ts'
import { fitsHeader, toSecret } from '../../core/host/credentials.ts'
import type { MountedRow } from '../../core/host/registry.ts'
import type { EditableField } from '../../core/host/settings.ts'
import type { Field, FieldValue, RowForm } from '../shared/protocol.ts'

const namesSecret = (field: EditableField) => field.schema.meta.role === 'credential-ref'

export async function describeForm(ctx: Context, row: MountedRow): Promise<RowForm> {
  const fields = await Promise.all(row.settings.fields().map(field => describeField(ctx, field)))
  return { fields, isWritable: row.settings.isWritable(), canTest: row.running()?.test !== undefined }
}

async function describeField(ctx: Context, field: EditableField): Promise<Field> {
  const { name, schema, value, isEdited } = field
  const { description } = schema.meta
  const common = { name, description: typeof description === 'string' ? description : '', isEdited }
  if (namesSecret(field)) {
    const credential = value as CredentialRef
    const stored = await ctx.get('credentials')?.describe(credential)
    return { ...common, type: 'secret', credential, isSet: stored?.configured === true, canStore: stored?.writable === true }
  }
  switch (schema.type) {
    case 'union':
      return { ...common, type: 'choice', value: value as string, choices: (schema.list ?? []).map(choice => choice.value as string) }
    case 'boolean':
      return { ...common, type: 'switch', value: value as boolean }
    case 'array':
      return { ...common, type: 'list', value: value as string[] }
    default:
      return { ...common, type: 'text', value: (value as string | undefined) ?? '' }
  }
}

export async function editField(ctx: Context, row: MountedRow, name: string, value: FieldValue | undefined): Promise<void> {
  const field = row.settings.fields().find(editable => editable.name === name)
  if (field && namesSecret(field)) return storeSecret(ctx, field.value as CredentialRef, value)
  try {
    await row.settings.edit(name, value)
  } catch (error) {
    // The message is shown inside the row's own form.
    throw new Error(messageOf(error).replace(`${row.id}: `, ''), { cause: error })
  }
}

async function storeSecret(ctx: Context, credential: CredentialRef, value: FieldValue | undefined): Promise<void> {
  const store = ctx.get('credentials')
  if (!store) throw new Error(`This profile has no credentials service. Set ${credential} in the environment that starts DSH.`)
  if (value === undefined) return store.unset(credential)
  const secret = typeof value === 'string' ? toSecret(value, credential) : undefined
  if (!secret || !fitsHeader(secret)) throw new Error('A key is one word, with no space or non-ASCII character. Paste it again.')
  return store.set(credential, secret.value)
}
