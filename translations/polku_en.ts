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
        <source>Group %1 · %Ln unit(s)</source>
        <translation>
            <numerusform>Group %1 · %Ln unit</numerusform>
            <numerusform>Group %1 · %Ln units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n run(s) that could not begin, as in query %1 on %2: %3.</source>
        <translation>
            <numerusform>Left out: %n run that could not begin, as in query %1 on %2: %3.</numerusform>
            <numerusform>Left out: %n runs that could not begin, as in query %1 on %2: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the largest free area has no room for %n unit(s)</source>
        <translation>
            <numerusform>the largest free area has no room for %n unit</numerusform>
            <numerusform>the largest free area has no room for %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n query(s)</source>
        <translation>
            <numerusform>%1, with %n query</numerusform>
            <numerusform>%1, with %n queries</numerusform>
        </translation>
    </message>
</context>
</TS>
