package muster.sheet.data;

/** A map for the room that a sheet has left: its key, and the most height in points. */
public record Inset(String key, int height) {}
