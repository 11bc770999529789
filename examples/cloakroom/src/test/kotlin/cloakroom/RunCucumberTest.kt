package cloakroom

import io.cucumber.junit.platform.engine.Constants.GLUE_PROPERTY_NAME
import io.cucumber.junit.platform.engine.Constants.PLUGIN_PROPERTY_NAME
import org.junit.platform.suite.api.ConfigurationParameter
import org.junit.platform.suite.api.IncludeEngines
import org.junit.platform.suite.api.SelectPackages
import org.junit.platform.suite.api.Suite

@Suite
@IncludeEngines("cucumber")
@SelectPackages("cloakroom")
@ConfigurationParameter(key = GLUE_PROPERTY_NAME, value = "cloakroom")
@ConfigurationParameter(key = PLUGIN_PROPERTY_NAME, value = "message:target/cucumber.ndjson")
class RunCucumberTest
