package muster.web.http;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.fileupload.FileItemIterator;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.InvalidFileNameException;
import org.apache.commons.fileupload.RequestContext;

/** A posted form that has files. They are by name, with no folder. */
public record Upload(Query fields, Map<String, byte[]> files) {
  public static final int MOST_BYTES = 20_000_000;

  private static final int MOST_PARTS = 200;

  /** Refuses a form that has no file. */
  public static Upload of(Request request) {
    Upload upload = perhapsEmpty(request);
    if (upload.files.isEmpty()) {
      throw new Refusal(400, "No file came", "Go back, and choose one.");
    }
    return upload;
  }

  public static Upload perhapsEmpty(Request request) {
    byte[] body = request.body(MOST_BYTES, "Check that it is the right file.");
    Query fields = Query.EMPTY;
    Map<String, byte[]> files = new LinkedHashMap<>();
    try {
      Body sent = new Body(request.header("Content-Type"), new ByteArrayInputStream(body));
      FileItemIterator parts = new FileUpload().getItemIterator(sent);
      while (parts.hasNext()) {
        FileItemStream part = parts.next();
        byte[] bytes = part.openStream().readAllBytes();
        if (part.isFormField()) {
          fields = fields.with(part.getFieldName(), new String(bytes, StandardCharsets.UTF_8));
        } else if (!part.getName().isEmpty()
            && (files.put(part.getName().replaceFirst("(?s).*[/\\\\]", ""), bytes) != null
                || files.size() > MOST_PARTS)) {
          throw new Refusal(
              400,
              "Those are too many files, or two have one name",
              "Send up to " + MOST_PARTS + " different ones.");
        }
      }
    } catch (FileUploadException | IOException | InvalidFileNameException e) {
      throw new Refusal(400, "No file came whole", "Go back, and choose it again.");
    }
    return new Upload(fields, files);
  }

  private record Body(String type, ByteArrayInputStream in) implements RequestContext {

    @Override
    public String getCharacterEncoding() {
      return "UTF-8";
    }

    @Override
    public String getContentType() {
      return type;
    }

    @Override
    @SuppressWarnings("deprecation")
    public int getContentLength() {
      return in.available();
    }

    @Override
    public InputStream getInputStream() {
      return in;
    }
  }
}
