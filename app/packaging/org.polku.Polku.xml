<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-polku-scene">
    <comment>Polku scene</comment>
    <comment xml:lang="fi">Polku-tilanne</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.polku.Polku"/>
    <glob pattern="*.polku"/>
  </mime-type>
  <mime-type type="application/x-polku-experiment">
    <comment>Polku experiment</comment>
    <comment xml:lang="fi">Polku-koe</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.polku.Polku"/>
    <glob pattern="*.experiment"/>
  </mime-type>
</mime-info>
