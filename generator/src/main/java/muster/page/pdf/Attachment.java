package muster.page.pdf;

/** A JSON file carried inside a PDF. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy would only cost.
public record Attachment(String name, String description, byte[] json) {}
