package muster.plumbing.files;

/** What a file is, going by the ending of its name in either case. No other class reads endings. */
public enum FileType {
  YAML("application/yaml", "yaml yml"),
  /** Mail and Notepad like to add .txt, so this comes before {@link #TEXT}. */
  JSON("application/json", "json json.txt"),
  TEXT("text/plain; charset=utf-8", "txt"),
  CSV("text/csv; charset=utf-8", "csv tsv tab"),
  PDF("application/pdf", "pdf"),
  ZIP("application/zip", "zip"),
  PNG("image/png", "png"),
  JPEG("image/jpeg", "jpg jpeg"),
  SVG("image/svg+xml", "svg"),
  FONT("font/ttf", "ttf otf"),
  HTML("text/html; charset=utf-8", "html"),
  CSS("text/css; charset=utf-8", "css"),
  SCRIPT("text/javascript; charset=utf-8", "js"),
  MARKDOWN("md"),
  WORKBOOK("xlsx xlsm"),
  /** Workbooks that we don't read. */
  OTHER_WORKBOOK("xls xlsb ods fods numbers"),
  ROSTER("ros rosz"),
  CATALOGUE("cat catz"),
  GAME_SYSTEM("gst gstz"),
  TEMPLATE("ftl"),
  /** FreeMarker's other endings, which no sheet's template has. */
  MARKUP_TEMPLATE("ftlh ftlx"),
  /** What a template may be given by mistake. */
  MISNAMED_TEMPLATE("flt tfl xml"),
  OTHER("");

  private final String mediaType;
  private final String endings;

  FileType(String endings) {
    this("application/octet-stream", endings);
  }

  FileType(String mediaType, String endings) {
    this.mediaType = mediaType;
    this.endings = endings;
  }

  public static FileType of(String name) {
    for (FileType type : values()) {
      if (type.matches(name)) {
        return type;
      }
    }
    return OTHER;
  }

  /** A name without its ending, whatever that is. */
  public static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** Whether a file is named as the host's own facts are kept: NAME.host.yaml. */
  public static boolean isHostFile(String name) {
    return YAML.matches(name) && endsWith(stem(name), "host");
  }

  public boolean matches(String name) {
    return strip(name).length() < name.length();
  }

  /** A name without this type's ending; the same name if it has none. */
  public String strip(String name) {
    for (String ending : endings.split(" ", -1)) {
      if (!ending.isEmpty() && endsWith(name, ending)) {
        return name.substring(0, name.length() - ending.length() - 1);
      }
    }
    return name;
  }

  private static boolean endsWith(String name, String ending) {
    int length = ending.length() + 1;
    return name.regionMatches(true, name.length() - length, "." + ending, 0, length);
  }

  /** What a browser is told that it is. */
  public String mediaType() {
    return mediaType;
  }

  public boolean isScenario() {
    return this == YAML || this == TEXT;
  }

  public boolean isSavedGame() {
    return this == JSON || this == PDF || this == ZIP;
  }

  public boolean isPicture() {
    return this == PNG || this == JPEG;
  }

  public boolean isBattleScribe() {
    return this == ROSTER || this == CATALOGUE || this == GAME_SYSTEM;
  }
}
