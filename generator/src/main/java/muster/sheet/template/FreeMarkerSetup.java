package muster.sheet.template;

import freemarker.core.TemplateClassResolver;
import freemarker.core.XHTMLOutputFormat;
import freemarker.template.Configuration;
import freemarker.template.TemplateExceptionHandler;
import java.util.Locale;
import java.util.TimeZone;

/** FreeMarker, set up so that a template can only format the data that it is given. */
final class FreeMarkerSetup extends Configuration {
  FreeMarkerSetup(TemplateSource source) {
    super(VERSION_2_3_35);
    setTemplateLoader(source);
    setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
    setObjectWrapper(TemplateModels.WRAPPER);
    setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
    setAPIBuiltinEnabled(false);
    setLocalizedLookup(false);
    setRecognizeStandardFileExtensions(false);
    setOutputFormat(XHTMLOutputFormat.INSTANCE);
    setAutoEscapingPolicy(FORCE_AUTO_ESCAPING_POLICY);
    setDefaultEncoding("UTF-8");
    setLocale(Locale.ROOT);
    setTimeZone(TimeZone.getTimeZone("UTC"));
    setNumberFormat("c");
    setBooleanFormat("c");
    setTabSize(1);
    setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    setAttemptExceptionReporter((exception, environment) -> {});
    setLogTemplateExceptions(false);
    addAutoImport("print", "parts.ftl");
    addAutoImport("pieces", "pieces.ftl");
  }
}
