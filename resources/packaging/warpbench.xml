<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warpbench-project+json">
    <comment>Warpbench project</comment>
    <comment xml:lang="zh_CN">Warpbench 项目</comment>
    <comment xml:lang="zh_TW">Warpbench 專案</comment>
    <sub-class-of type="application/json"/>
    <icon name="warpbench"/>
    <!-- A claim on *.json would take other programs' files too. -->
    <glob pattern="*.warpbench.json"/>
  </mime-type>
</mime-info>
