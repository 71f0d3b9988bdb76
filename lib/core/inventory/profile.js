// src/core/inventory/profile.ts
import { profileOf } from "../host/profile.js";
export {
  profileOf
};
