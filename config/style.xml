<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- What we ask of all our code, tests too, beyond the course's convention.xml in the checker's resources. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="RegexpSingleline">
    <property name="id" value="trailing-space"/>
    <property name="format" value="\s$"/>
    <property name="message" value="Remove the trailing space."/>
  </module>
  <module name="TreeWalker">
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="UnusedLocalVariable"/>
    <module name="ConstantName"/>
    <module name="EmptyLineSeparator">
      <property name="allowNoEmptyLineBetweenFields" value="true"/>
      <property name="allowMultipleEmptyLines" value="false"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="no-suppressions"/>
      <property name="query" value="//ANNOTATION//IDENT[@text='SuppressWarnings']"/>
      <message key="matchxpath.match" value="Fix the warning instead of suppressing it."/>
    </module>
  </module>
</module>
