package muster.source.tree;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import muster.plumbing.Json;
import muster.source.Limit;
import muster.source.Span;

/** Reads the XML and JSON of one import, within its limits. It follows no DTD and no entity. */
public final class TreeReader {
  private static final int DEEPEST = 120;
  private static final String AGAIN = "Export or download it again, whole.";

  /** Most values come again and again, and one copy of each halves the memory that a tree takes. */
  private final Map<String, String> values = new HashMap<>();

  private int parts;

  /** Empty if the text starts as neither. */
  public Optional<Tree> read(String text, Span file) {
    String start = text.substring(0, Math.min(text.length(), 200)).strip();
    if (start.startsWith("<")) {
      return Optional.of(xml(text.stripLeading(), file));
    }
    return start.matches("(?s)(\\[\\s*)?\\{\\s*[\"}].*")
        ? Optional.of(json(text, file))
        : Optional.empty();
  }

  private Tree xml(String text, Span file) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
      for (int event = xml.next(); event != XMLStreamConstants.START_ELEMENT; event = xml.next()) {
        if (event == XMLStreamConstants.DTD) {
          throw file.error(
              "this file has a DTD, which no roster or catalogue has, and which Muster doesn't read",
              "If it is a web page, download the raw file in its place.");
        }
      }
      return element(xml, file, 0);
    } catch (XMLStreamException e) {
      boolean cut = !text.stripTrailing().matches("(?s).*</(roster|catalogue|gameSystem)>");
      throw file.error(
          (cut ? "this file stops short, or is damaged," : "this file is damaged")
              + (e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNumber()),
          AGAIN);
    }
  }

  private Tree element(XMLStreamReader xml, Span file, int depth) throws XMLStreamException {
    count(file, depth);
    String tag = xml.getLocalName();
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(
          xml.getAttributeLocalName(i),
          values.computeIfAbsent(xml.getAttributeValue(i), value -> value));
    }
    List<Tree> children = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        children.add(element(xml, file, depth + 1));
      } else if (xml.isCharacters() && children.isEmpty()) {
        text.append(xml.getText());
      }
    }
    String words = children.isEmpty() ? text.toString() : "";
    return new Tree(tag, Map.copyOf(attributes), List.copyOf(children), words);
  }

  private Tree json(String text, Span file) {
    try (JsonParser json = Json.FACTORY.createParser(text)) {
      // A compendium has a whole value on each line.
      List<Tree> values = new ArrayList<>();
      while (json.nextToken() != null) {
        values.add(value("", json, file, 0));
      }
      return values.size() == 1 ? values.get(0) : new Tree("", Map.of(), values, "");
    } catch (JsonProcessingException e) {
      throw file.error(
          "this file stops short, or is damaged,"
              + (e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr()),
          AGAIN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Tree value(String tag, JsonParser json, Span file, int depth) throws IOException {
    count(file, depth);
    if (json.currentToken().isScalarValue()) {
      return new Tree(tag, Map.of(), List.of(), json.getText());
    }
    Map<String, String> attributes = new HashMap<>();
    List<Tree> children = new ArrayList<>();
    while (!json.nextToken().isStructEnd()) {
      boolean named = json.currentToken() == JsonToken.FIELD_NAME;
      String name = named ? json.currentName() : "";
      if (!named || !json.nextToken().isScalarValue()) {
        children.add(value(name, json, file, depth + 1));
      } else if (json.currentToken() != JsonToken.VALUE_NULL) {
        attributes.put(name, json.getText());
      }
    }
    return new Tree(
        tag, Map.copyOf(attributes), List.copyOf(children), attributes.getOrDefault("$text", ""));
  }

  private void count(Span file, int depth) {
    Limit.IMPORT_PARTS.check(++parts, file, "Import fewer files at once.");
    if (depth > DEEPEST) {
      throw file.error(
          "this file is nested over " + DEEPEST + " deep", "Check that this is the right file.");
    }
  }
}
