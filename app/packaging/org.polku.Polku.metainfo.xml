<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.polku.Polku</id>
  <name>Polku</name>
  <summary>Step pathfinding algorithms node by node</summary>
  <summary xml:lang="fi">Askella reitinhakualgoritmeja solmu kerrallaan</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Polku steps pathfinding algorithms forwards and backwards on a grid that you draw. It explains each step, runs up
      to four algorithms side by side, measures them against each other, and exports figures for papers and slides.
    </p>
  </description>
  <launchable type="desktop-id">org.polku.Polku.desktop</launchable>
  <provides>
    <binary>polku</binary>
    <mediatype>application/x-polku-scene</mediatype>
    <mediatype>application/x-polku-experiment</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
