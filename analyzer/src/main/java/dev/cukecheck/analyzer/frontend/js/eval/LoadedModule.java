package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Value;

/** A file that is loaded, or loading. */
record LoadedModule(ModuleEffects effects, JsObject moduleObject) {

  /** What importing the module gives now. */
  Value exports() {
    return moduleObject.get("exports");
  }
}
