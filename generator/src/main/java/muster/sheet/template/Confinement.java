package muster.sheet.template;

import freemarker.core.TemplateClassResolver;
import freemarker.core.XHTMLOutputFormat;
import freemarker.core._CoreAPI;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** FreeMarker, set up so that a template can only format the data that it is given. */
final class Confinement extends Configuration {
  private final boolean interruptible;
  private final Set<Template> watched = Collections.newSetFromMap(new WeakHashMap<>());

  Confinement(Shelf shelf, boolean interruptible) {
    super(VERSION_2_3_35);
    this.interruptible = interruptible;
    setTemplateLoader(shelf);
    setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
    setObjectWrapper(Models.WRAPPER);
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
  }

  /** Every template, included ones too, gets checks that let a loop be stopped. */
  @Override
  public @Nullable Template getTemplate(
      String name,
      @Nullable Locale locale,
      @Nullable Object condition,
      @Nullable String encoding,
      boolean parse,
      boolean ignoreMissing)
      throws IOException {
    Template template = super.getTemplate(name, locale, condition, encoding, parse, ignoreMissing);
    if (interruptible && template != null && watched.add(template)) {
      _CoreAPI.addThreadInterruptedChecks(template);
    }
    return template;
  }
}
