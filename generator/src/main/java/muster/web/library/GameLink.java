package muster.web.library;

/** The game that a page leads back to. Its {@code code} is empty if the page doesn't roll it. */
public record GameLink(String scenario, String code, String query) {}
