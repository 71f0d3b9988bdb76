// src/client/shared/protocol.ts
var CONVERSATION_CHANNEL = "/fieldkit";
var SETTINGS_CHANNEL = "/fieldkit-settings";
export {
  CONVERSATION_CHANNEL,
  SETTINGS_CHANNEL
};
