// src/feature-map/host/draft/tools.ts
import * as z from "zod";
var SURVEY = {
  name: "feature_map_survey",
  description: "List the work that the feature map needs: stale pages, then likely features among the files that no page names, most changed first. Also gives the lines that pages have lost during this run. Read-only.",
  args: z.strictObject({
    folder: z.string().trim().max(1e3).optional().describe("Proposes features only below this folder, given from the project root"),
    offset: z.int().min(0).optional().describe("Where a cut reply said to go on").meta({ hidden: true })
  })
};
export {
  SURVEY
};
