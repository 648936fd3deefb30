<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>PetWording</name>
    <message numerus="yes">
        <source>%Ln updates</source>
        <translation>
            <numerusform>%Ln update</numerusform>
            <numerusform>%Ln updates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hunger was 80 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>Hunger was 80 or more for %Ln update, and Health fell to 0.</numerusform>
            <numerusform>Hunger was 80 or more for the last %Ln updates, and Health fell to 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>The pet is alive after %Ln update. Its stats never repeated, so there is no proof that it lives for ever.</numerusform>
            <numerusform>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</numerusform>
        </translation>
    </message>
</context>
</TS>
