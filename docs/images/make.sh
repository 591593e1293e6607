#!/usr/bin/env bash
# Makes every picture in this folder. `./run pictures` builds what it needs, and calls it with the build folder.
set -euo pipefail

build=$1
cd "$(dirname "${BASH_SOURCE[0]}")"
maps=../../maps
export LC_ALL=C.UTF-8

figure() {
    "$build/polku" figure "$maps/$1.polku" "${@:3}" -o "$2"
}

"$build/app/polku_screenshot" window.png 2>/dev/null
figure first-start search.gif -a astar,flow-field --hide numbers --width 900px --duration 6

for scene in kohtamaki-2.2 kohtamaki-2.3 kohtamaki-3.1 kohtamaki-3.2; do
    figure $scene $scene.svg --width 110mm
done
for scene in kohtamaki-2.4 ponnelin-2.3; do
    figure $scene $scene.svg --preset page
done
figure kohtamaki-3.3 kohtamaki-3.3.svg --preset page --no-verdicts
figure ponnelin-2.1 ponnelin-2.1.svg --step 0,last --hide focus --width 140mm
figure ponnelin-2.2 ponnelin-2.2.svg --step 140,172 --hide focus --preset page

for theme in polku dark order sight sets print; do
    figure first-start theme-$theme.svg -a astar --step 58 --theme $theme --width 100mm --no-titles --no-verdicts
done
figure first-start sheet.svg -a astar,greedy --step 10,25,last --preset page
figure first-start difference.svg -a astar,greedy --overlay difference --coordinates --preset page

"$build/polku" compare --built-in flow-units --chart flow-units.svg --preset page >/dev/null
