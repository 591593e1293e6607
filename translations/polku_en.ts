<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>polku::Tr</name>
    <message numerus="yes">
        <source>this row has %n cell(s), but the first has %1</source>
        <translation>
            <numerusform>this row has %n cell, but the first has %1</numerusform>
            <numerusform>this row has %n cells, but the first has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the width is %1</source>
        <translation>
            <numerusform>this row has %n cell, but the width is %1</numerusform>
            <numerusform>this row has %n cells, but the width is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file ends after %n row(s), but the height is %1</source>
        <translation>
            <numerusform>the file ends after %n row, but the height is %1</numerusform>
            <numerusform>the file ends after %n rows, but the height is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln cell(s)</source>
        <translation>
            <numerusform>%1 · %Ln cell</numerusform>
            <numerusform>%1 · %Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out: %n query(s) with an end on a wall or outside the map</source>
        <translation>
            <numerusform>left out: %n query with an end on a wall or outside the map</numerusform>
            <numerusform>left out: %n queries with an end on a wall or outside the map</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 · %Ln unit(s)</source>
        <translation>
            <numerusform>Group %1 · %Ln unit</numerusform>
            <numerusform>Group %1 · %Ln units</numerusform>
        </translation>
    </message>
</context>
</TS>
