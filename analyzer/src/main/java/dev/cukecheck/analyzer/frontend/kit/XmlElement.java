package dev.cukecheck.analyzer.frontend.kit;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;

/** An element of a build's XML file, with its line. No DTD or entity is followed. */
public final class XmlElement {
  private final String name;
  private final int line;
  private final Map<String, String> attributes = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private final List<XmlElement> children = new ArrayList<>();

  private XmlElement(String name, int line) {
    this.name = name;
    this.line = line;
  }

  /** Every element of a document in the order in which it opens, so the root first. */
  public static List<XmlElement> parse(String xml) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(xml));
    var all = new ArrayList<XmlElement>();
    var open = new ArrayDeque<>(List.of(new XmlElement("", 1)));
    while (reader.hasNext()) {
      switch (reader.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          var element = new XmlElement(reader.getLocalName(), reader.getLocation().getLineNumber());
          for (int i = 0; i < reader.getAttributeCount(); i++) {
            element.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
          }
          open.getLast().children.add(element);
          open.add(element);
          all.add(element);
        }
        case XMLStreamConstants.CHARACTERS -> open.getLast().text.append(reader.getText());
        case XMLStreamConstants.END_ELEMENT -> open.removeLast();
        default -> {}
      }
    }
    return all;
  }

  public String name() {
    return name;
  }

  public int line() {
    return line;
  }

  /** Empty if it is not given. */
  public String attribute(String key) {
    return attributes.getOrDefault(key, "");
  }

  /** The elements at a path such as {@code build/plugins/*}. */
  public Stream<XmlElement> at(String path) {
    Stream<XmlElement> found = Stream.of(this);
    for (String step : StringUtils.split(path, '/')) {
      found =
          found
              .flatMap(element -> element.children.stream())
              .filter(child -> step.equals("*") || child.name.equals(step));
    }
    return found;
  }

  public String text() {
    return text.toString().strip();
  }

  /** The text of the first element at a path; empty if there is none. */
  public String text(String path) {
    return at(path).map(XmlElement::text).findFirst().orElse("");
  }
}
