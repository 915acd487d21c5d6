package muster.web.night;

import muster.plumbing.Zip;
import muster.plumbing.files.FileType;
import muster.publish.Kit;
import muster.publish.KitFiles;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.library.KitCache;

/** A game's files: the very bytes that {@code muster print} writes, and pictures of its pages. */
public final class Downloads {

  public static Reply file(KitCache games, String name, Query query) {
    if (FileType.PNG.matches(name)) {
      KitCache.Laid game = games.at(query.without("size"));
      int pixels = query.get("size").equals("small") ? KitCache.SMALL : KitCache.LARGE;
      return games.preview(game, game.leaf(FileType.stem(name)), pixels);
    }
    KitCache.Laid game = games.at(query);
    Kit kit = game.kit();
    byte[] bytes =
        switch (name) {
          case Kit.ALL -> kit.all();
          case "kit.zip" -> Zip.of("", new KitFiles(kit).all());
          case "tabletop.zip" -> tabletop(kit);
          case "extras.zip" -> Zip.of("", new KitFiles(kit).withPhonePages().withPictures().all());
          default ->
              (FileType.HTML.matches(name) ? new KitFiles(kit).withPhonePages() : new KitFiles(kit))
                  .all()
                  .get(name);
        };
    if (bytes == null) {
      throw Refusal.notFound("file called " + name + " in this kit");
    }
    return Reply.download(named(game, name), bytes);
  }

  /** One is made at a time, since its map is a very large picture. */
  private static synchronized byte[] tabletop(Kit kit) {
    return Zip.of("", KitFiles.tabletopAlone(kit));
  }

  /** One holder's sheets as a PDF. */
  public static Reply held(KitCache games, String name, Query query) {
    KitCache.Laid game = games.at(query);
    Kit kit = game.kit();
    String holder = FileType.PDF.strip(name);
    if (!kit.holders().contains(holder) || holder.equals(name)) {
      throw Refusal.notFound("holder of sheets called " + name);
    }
    return Reply.download(named(game, name), kit.heldBy(holder));
  }

  /** With the game's code and not its seed, since a player who is sent the file sees its name. */
  private static String named(KitCache.Laid game, String file) {
    return game.scenario().setup().kitName() + "-" + game.kit().game.code() + "-" + file;
  }
}
