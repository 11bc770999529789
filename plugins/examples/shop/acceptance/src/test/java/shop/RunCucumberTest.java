package shop;

import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Takes its glue from the build. */
@Suite
@IncludeEngines("cucumber")
@SelectPackages("shop")
class RunCucumberTest {}
