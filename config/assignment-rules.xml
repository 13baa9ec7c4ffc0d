<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- The assignment's programming rules, as the checker's required checks count them. They apply to all main source,
     and to the tests of game/. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="TreeWalker">
    <!-- Ten lines between the braces, and the two that hold them. -->
    <module name="MethodLength">
      <property name="id" value="method-length"/>
      <property name="tokens" value="METHOD_DEF"/>
      <property name="max" value="12"/>
    </module>
    <module name="ParameterNumber">
      <property name="id" value="parameters"/>
      <property name="tokens" value="METHOD_DEF"/>
      <property name="max" value="3"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="depth"/>
      <property name="query" value="//*[self::LITERAL_IF or self::LITERAL_FOR or self::LITERAL_WHILE or self::LITERAL_DO]
          [count(ancestor::*[self::LITERAL_IF or self::LITERAL_FOR or self::LITERAL_WHILE or self::LITERAL_DO]) = 2]"/>
      <message key="matchxpath.match" value="Nest at most 2 deep."/>
    </module>
    <module name="IllegalToken">
      <property name="id" value="branching"/>
      <property name="tokens" value="LITERAL_ELSE, LITERAL_SWITCH, QUESTION"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="no-exit"/>
      <property name="query" value="//IDENT[@text='exit' or @text='halt']
          [parent::METHOD_CALL or parent::DOT/parent::METHOD_CALL or parent::METHOD_REF]"/>
      <message key="matchxpath.match" value="Return from main, or let an exception leave it."/>
    </module>
    <module name="IllegalToken">
      <property name="id" value="no-labels"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="ascii-names"/>
      <property name="query" value="//METHOD_DEF/IDENT[not(matches(@text, '^[a-z][a-zA-Z0-9]*$'))]"/>
      <message key="matchxpath.match" value="Name a method in lowerCamelCase."/>
    </module>
  </module>
</module>
