// Bundles the page. Usage: node build.js [OUTPUT_FOLDER]
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const out = process.argv[2] ?? "../src/kings_corner/server/static";
await rm(out, { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: ["src/main.tsx"],
  outdir: join(out, "assets"),
  // A name that changes with the content can be cached for ever.
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2021", "safari15"],
  metafile: true,
  logLevel: "warning",
});

const built = (ending) => basename(Object.keys(metafile.outputs).find((n) => n.endsWith(ending)));
const page = (await readFile("src/index.html", "utf8"))
  .replace("main.js", built(".js"))
  .replace("main.css", built(".css"));
await writeFile(join(out, "index.html"), page);
await copyFile("src/icon.svg", join(out, "icon.svg"));
