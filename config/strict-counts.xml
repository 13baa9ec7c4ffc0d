<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- The assignment's three limits, counted the strictest way. They apply to game/, its tests too. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="TreeWalker">
    <module name="MethodLength">
      <property name="id" value="method-length"/>
      <property name="max" value="10"/>
    </module>
    <!-- MethodLength counts from the opening brace, so it is exact only when the signature is on that line. -->
    <module name="RegexpSinglelineJava">
      <property name="id" value="wrapped-signature"/>
      <property name="format"
          value="^\s*throws |^\s*(?!return |new |throw )\w[\w.&lt;&gt;\[\]?, ]*(?&lt;!,| new) \w+\([^()]*$|^\s*[A-Z]\w*[a-z]\w*\([^()]*$"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Keep a signature on one line."/>
    </module>
    <module name="ParameterNumber">
      <property name="id" value="parameters"/>
      <property name="max" value="3"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="depth"/>
      <property name="query" value="//*[count(ancestor-or-self::*[self::LITERAL_IF or self::LITERAL_FOR
          or self::LITERAL_WHILE or self::LITERAL_DO or self::LITERAL_TRY or self::LAMBDA[SLIST]
          or self::LITERAL_SYNCHRONIZED[SLIST]]) = 3][LPAREN or SLIST]"/>
      <message key="matchxpath.match" value="Nest at most 2 deep."/>
    </module>
  </module>
</module>
