package muster.sheet.data;

/** A picture: the key by which markup names it, and what it shows. */
public record Illustration(String key, String alt) {}
