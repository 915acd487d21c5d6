package muster.web;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.Command;
import org.openqa.selenium.remote.CommandInfo;
import org.openqa.selenium.remote.HttpCommandExecutor;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.HttpClient;
import org.openqa.selenium.remote.http.HttpMethod;

/**
 * The computer's own Chromium, or with -Dbrowser=firefox its Firefox. It is headless, and can name
 * no other host.
 */
final class Chromium implements AutoCloseable {

  private static final boolean FIREFOX = "firefox".equals(System.getProperty("browser"));
  private static final Duration PATIENCE =
      Duration.ofSeconds(Integer.getInteger("browser.patience", 90));

  final RemoteWebDriver driver;
  private final Process service;
  private final Path downloads;
  private final Supplier<List<String>> complaints;

  /** Skips the caller's tests if there is no browser, except in CI, where that fails them. */
  Chromium(Path downloads) throws IOException {
    this.downloads = downloads;
    Capabilities options = FIREFOX ? firefox(downloads) : chromium(downloads);
    int port = PortProber.findFreePort();
    this.service =
        new ProcessBuilder(onPath(FIREFOX ? "geckodriver" : "chromedriver"), "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    PortProber.waitForPortUp(port, (int) PATIENCE.toSeconds(), TimeUnit.SECONDS);
    URL address = URI.create("http://127.0.0.1:" + port).toURL();
    // ChromeDriver would do this, but it can't load without the downloader that pom.xml leaves out.
    CommandInfo devTools = new CommandInfo("/session/:sessionId/goog/cdp/execute", HttpMethod.POST);
    this.driver =
        new RemoteWebDriver(
            new HttpCommandExecutor(
                HttpClient.Factory.createDefault().createClient(address),
                Map.of("devTools", devTools),
                address),
            options);
    this.complaints =
        FIREFOX
            ? new FirefoxConsole(
                    URI.create((String) driver.getCapabilities().getCapability("webSocketUrl")))
                ::complaints
            : this::severeLogs;
    size(1280, 900);
  }

  private static Capabilities chromium(Path downloads) {
    ChromeOptions options =
        new ChromeOptions().setBinary(onPath("chromium", "chromium-browser", "google-chrome"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--hide-scrollbars",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "download.default_directory",
            downloads.toString(),
            "intl.accept_languages",
            "en-GB",
            "profile.default_content_setting_values.automatic_downloads",
            1));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    return options;
  }

  private static Capabilities firefox(Path downloads) {
    Map<String, Object> settings =
        Map.of(
            "browser.download.dir",
            downloads.toString(),
            "browser.download.folderList",
            2,
            "browser.download.alwaysOpenPanel",
            false,
            "pdfjs.disabled",
            true,
            "intl.accept_languages",
            "en-GB",
            "network.dns.disabled",
            true,
            "network.proxy.type",
            0);
    return new ImmutableCapabilities(
        "webSocketUrl",
        true,
        "moz:firefoxOptions",
        Map.of(
            "binary",
            onPath("firefox-esr", "firefox"),
            "args",
            List.of("-headless"),
            "prefs",
            settings));
  }

  private static String onPath(String... names) {
    Optional<File> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(
                dir ->
                    Stream.of(names)
                        .flatMap(
                            name -> Stream.of(new File(dir, name), new File(dir, name + ".exe"))))
            .filter(File::canExecute)
            .findFirst();
    String why = names[0] + " isn't on the PATH.";
    if (found.isEmpty() && System.getenv("CI") != null) {
      throw new AssertionError("The browser tests must run in CI, but " + why);
    } else if (found.isEmpty()) {
      System.err.println("SKIPPED: the browser tests of muster serve, because " + why);
      Assumptions.abort(why);
    }
    return found.orElseThrow().getPath();
  }

  void size(int width, int height) {
    if (FIREFOX) {
      driver.manage().window().setSize(new Dimension(width, height));
    }
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Firefox always allows them. */
  void allowScripts(boolean allowed) {
    devTools("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
  }

  private void devTools(String command, Map<String, ?> parameters) {
    try {
      if (!FIREFOX) {
        driver
            .getCommandExecutor()
            .execute(
                new Command(
                    driver.getSessionId(),
                    "devTools",
                    Map.of("cmd", command, "params", parameters)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  WebElement find(String css) {
    return driver.findElement(By.cssSelector(css));
  }

  WebElement link(String words) {
    return driver.findElement(By.partialLinkText(words));
  }

  /**
   * A button, or a question's summary, by its words or its label. It waits until that is steady.
   */
  WebElement button(String words) {
    awaitSteady();
    return driver.findElement(
        By.xpath(
            "//*[self::button or self::summary or self::a][not(@tabindex)][contains(., '%1$s') or contains(@aria-label, '%1$s')]"
                .formatted(words)));
  }

  /** A new page ignores the pointer for a moment, in case of a double click. */
  void awaitSteady() {
    await("the page to be steady", () -> holds("document.getAnimations().length == 0"));
  }

  /**
   * Whether a control takes a click that comes 150 ms after its page, as the second half of a
   * double click may. The page's animations are held at that moment, so no clock is raced.
   */
  boolean takesEarlyClick(WebElement control) {
    driver.executeScript(
        """
        const control = arguments[0], all = [...document.querySelectorAll('*')];
        all.forEach(each => each.style.animationName = 'none');
        document.getAnimations();
        all.forEach(each => each.style.animationName = '');
        document.getAnimations().forEach(each => { each.pause(); each.currentTime = 150; });
        document.taken = null;
        addEventListener('click', event => {
          document.taken = control.contains(event.target);
          event.preventDefault();
        }, {capture: true, once: true});
        """,
        control);
    new Actions(driver).click(control).perform();
    await("the click", () -> holds("document.taken !== null"));
    driver.executeScript("document.getAnimations().forEach(each => each.finish())");
    return holds("document.taken");
  }

  String text() {
    return find("main").getText();
  }

  int count(String css) {
    return driver.findElements(By.cssSelector(css)).size();
  }

  /** Does something that leads to another page, and waits for its page. */
  void go(Runnable step) {
    driver.executeScript("document.left = true");
    step.run();
    // Between two pages, Firefox may show about:blank for a moment.
    await(
        "another page",
        () ->
            holds(
                "!document.left && location.protocol == 'http:' && document.readyState == 'complete'"));
  }

  boolean holds(String script) {
    return Boolean.TRUE.equals(driver.executeScript("return " + script));
  }

  void awaitText(String css, String text) {
    await(css + " to say " + text, () -> find(css).getText().contains(text));
  }

  /** Waits until every picture has arrived and been understood. */
  void awaitPictures() {
    driver.executeScript("for (const i of document.images) i.loading = 'eager'");
    await(
        "pictures",
        () -> holds("[...document.images].every(i => i.complete && i.naturalWidth > 0)"));
  }

  /** The file that a click downloads, which is then removed. */
  byte[] download(WebElement control, String ending) throws IOException {
    control.click();
    return downloaded(ending);
  }

  byte[] downloaded(String ending) throws IOException {
    Supplier<Optional<File>> file =
        () ->
            Stream.of(downloads.toFile().listFiles())
                .filter(f -> f.getName().endsWith(ending) && f.length() > 0)
                .filter(
                    f -> downloads.toFile().list((in, name) -> name.endsWith(".part")).length == 0)
                .findFirst();
    await("a download of " + ending, () -> file.get().isPresent());
    Path path = file.get().orElseThrow().toPath();
    byte[] bytes = Files.readAllBytes(path);
    Files.delete(path);
    return bytes;
  }

  /**
   * Script errors, failed requests and breaches of the content security policy, since last asked.
   */
  List<String> complaints() {
    return complaints.get();
  }

  private List<String> severeLogs() {
    return driver.manage().logs().get("browser").getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(Object::toString)
        .toList();
  }

  byte[] screenshot() {
    return driver.getScreenshotAs(OutputType.BYTES);
  }

  void await(String what, Supplier<Boolean> done) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    WebDriverException last = null;
    while (System.nanoTime() < end) {
      try {
        if (done.get()) {
          return;
        }
      } catch (WebDriverException changing) {
        last = changing;
      }
      LockSupport.parkNanos(100_000_000);
    }
    throw new AssertionError("Gave up waiting for " + what, last);
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      service.descendants().forEach(ProcessHandle::destroy);
      service.destroy();
    }
  }
}
