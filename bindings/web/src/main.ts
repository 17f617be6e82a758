// Puts the page together, and opens a link's work, the stored work or the first example.

import { Commands } from "./commands.ts";
import { button, byId, make, onClick, wireTabs } from "./dom.ts";
import { Explanation } from "./explanation.ts";
import { Files } from "./files.ts";
import { listLibrary } from "./library.ts";
import { reportOf, Runner } from "./runner.ts";
import { wireSetup } from "./setup.ts";
import { Sources } from "./sources.ts";
import { Table } from "./table.ts";
import { wireTutorial } from "./tutorial.ts";
import {
  hasWorkAside,
  link,
  save,
  saved,
  setAside,
  takeBack,
  unpacked,
  type Work,
} from "./work.ts";
import { Workbench } from "./workbench.ts";

function notify(...parts: (Node | string)[]): void {
  const close = button("link", "Dismiss", () => notice.remove());
  const notice = make("p", "notice", ...parts, " ", close);
  byId("notices").append(notice);
}

/** A browser may refuse storage, or have it full. The page works on, and says so once. */
let isStorageLost = false;
function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (!isStorageLost)
      notify(`Your work is not being saved, so copy a link to keep it. ${reportOf(error)}`);
    isStorageLost = true;
  }
}

async function main(): Promise<void> {
  wireTabs(byId("tabs"));
  const response = await fetch("zwischen.wasm");
  if (!response.ok) throw new Error(`zwischen.wasm could not be fetched: ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  // Each part has a worker of its own, so none waits for another. The first runs none of the user's Lisp.
  const rules = new Runner(module);
  const files = new Files(await rules.ask("builtIn", {}));
  const table = new Table(rules);
  const sources = new Sources(rules, table);
  const explanation = new Explanation(new Runner(module), table, files);

  const work = (): Work => ({
    ...table.line(),
    ply: table.ply,
    files: files.own,
    open: files.open,
  });
  const keep = () => isStorageLost || stored(() => save(work()));
  const workbench = new Workbench(new Runner(module), table, files, {
    edit: keep,
    load: () => void explanation.refresh(),
  });

  wireTutorial(new Commands(new Runner(module), table, files, sources, workbench), workbench);
  wireSetup(table.board, table);
  table.listen(keep);

  const open = async (opened: Work | undefined) => {
    files.own = opened?.files ?? [];
    workbench.show(opened?.open ?? "");
    files.sound = [];
    try {
      await (opened ? table.set(opened, opened.ply) : sources.openFirstExample());
    } catch (error) {
      notify(`The position could not be opened: ${reportOf(error)}`);
      await sources.openFirstExample();
    }
    byId("own-work").hidden = !stored(hasWorkAside);
  };
  const linked = () => {
    try {
      const given = unpacked(location.hash);
      if (!given) return undefined;
      history.replaceState(null, "", location.pathname + location.search);
      const own = stored(saved);
      // A link without Lisp leaves the user's files where they are.
      if (given.files.length === 0)
        return { ...given, files: own?.files ?? [], open: own?.open ?? "" };
      if (JSON.stringify(own?.files) !== JSON.stringify(given.files)) stored(setAside);
      return given;
    } catch (error) {
      notify(reportOf(error));
    }
  };
  addEventListener("hashchange", () => {
    const given = linked();
    if (given) void open(given);
  });
  onClick("own-work", () => open(stored(takeBack)));
  onClick("share", async () => {
    const field = byId("link", HTMLInputElement);
    field.value = link(work());
    byId("copied").textContent = "";
    byId("share-dialog", HTMLDialogElement).showModal();
    field.select();
    // The clipboard may be refused, and then the link is there to be copied by hand.
    await Promise.resolve()
      .then(() => navigator.clipboard.writeText(field.value))
      .then(
        () => (byId("copied").textContent = "It is copied."),
        () => undefined,
      );
  });

  await sources.readExamples();
  await open(linked() ?? stored(saved));
  document.body.inert = false;
  byId("library-tab").addEventListener(
    "click",
    () => void rules.ask("productions", { files: [] }).then((all) => listLibrary(all, workbench)),
    { once: true },
  );
}

main().catch((error: unknown) => {
  byId("cards").replaceChildren(make("p", "fault", `Zwischen could not start: ${reportOf(error)}`));
});
