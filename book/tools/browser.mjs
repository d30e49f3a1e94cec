// Starts an installed browser, for the tests and for drawing the still pictures.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

/** The folder that holds book.toml. */
export const BOOK = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} setting The variable that may hold its path. @param {string[]} names */
function find(setting, names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${setting} to its path.`);
  return found;
}

export function launchChromium() {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * A stock Firefox, driven over WebDriver BiDi. That holds playwright-core at 1.64: later versions
 * open every page with `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 refuses.
 * @param {Record<string, number | boolean>} preferences
 */
export function launchFirefox(preferences) {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    // No background calls. Firefox heeds the address that turns Remote Settings off only with this variable.
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    firefoxUserPrefs: {
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      ...preferences,
    },
  });
}
