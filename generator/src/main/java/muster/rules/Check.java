package muster.rules;

import muster.names.Resolution;
import muster.source.Report;

/** One static check of a scenario whose names have been traced. */
interface Check {
  void inspect(Resolution names, Report report);
}
