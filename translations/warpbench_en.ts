<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln sample</numerusform>
            <numerusform>%Ln samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln voxel(s)</source>
        <translation>
            <numerusform>%Ln voxel</numerusform>
            <numerusform>%Ln voxels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln brick</numerusform>
            <numerusform>%Ln bricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) per pixel</source>
        <translation>
            <numerusform>%Ln sample per pixel</numerusform>
            <numerusform>%Ln samples per pixel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) × %L1</source>
        <translation>
            <numerusform>%Ln row × %L1</numerusform>
            <numerusform>%Ln rows × %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 × %Ln bin(s)</source>
        <translation>
            <numerusform>%L1 × %Ln bin</numerusform>
            <numerusform>%L1 × %Ln bins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln part</numerusform>
            <numerusform>%Ln parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>warpbench::DeviceMenu</name>
    <message numerus="yes">
        <source>Device: CPU (%n thread(s))</source>
        <translation>
            <numerusform>Device: CPU (%n thread)</numerusform>
            <numerusform>Device: CPU (%n threads)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>warpbench::ReadOptionsDialog</name>
    <message numerus="yes">
        <source>%Ln column(s), %L1 numeric</source>
        <translation>
            <numerusform>%Ln column, %L1 numeric</numerusform>
            <numerusform>%Ln columns, %L1 numeric</numerusform>
        </translation>
    </message>
</context>
</TS>
