<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Google Java style with 4-space indents and 120 columns. It applies to all code, tests too. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="RegexpSingleline">
    <property name="id" value="trailing-space"/>
    <property name="format" value="\s$"/>
    <property name="message" value="Remove the trailing space."/>
  </module>
  <module name="TreeWalker">
    <module name="OuterTypeFilename"/>
    <module name="OneTopLevelClass"/>
    <module name="NoLineWrap"/>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="CustomImportOrder">
      <property name="customImportOrderRules" value="STATIC###THIRD_PARTY_PACKAGE"/>
      <property name="sortImportsInGroupAlphabetically" value="true"/>
    </module>
    <module name="Indentation">
      <property name="arrayInitIndent" value="4"/>
      <property name="lineWrappingIndentation" value="4"/>
    </module>
    <module name="CommentsIndentation"/>
    <module name="NeedBraces"/>
    <module name="LeftCurly"/>
    <module name="RightCurly"/>
    <module name="EmptyCatchBlock"/>
    <module name="OneStatementPerLine"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="EmptyLineSeparator">
      <property name="allowNoEmptyLineBetweenFields" value="true"/>
      <property name="allowMultipleEmptyLines" value="false"/>
    </module>
    <module name="WhitespaceAround">
      <property name="ignoreEnhancedForColon" value="false"/>
      <property name="allowEmptyLambdas" value="true"/>
    </module>
    <module name="WhitespaceAfter"/>
    <module name="NoWhitespaceBefore"/>
    <module name="GenericWhitespace"/>
    <module name="MethodParamPad"/>
    <module name="ParenPad"/>
    <module name="OperatorWrap"/>
    <module name="SeparatorWrap">
      <property name="tokens" value="DOT, METHOD_REF"/>
      <property name="option" value="nl"/>
    </module>
    <module name="SeparatorWrap">
      <property name="tokens" value="COMMA"/>
    </module>
    <module name="AnnotationLocation"/>
    <module name="ArrayTypeStyle"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <module name="NoFinalizer"/>
    <module name="OverloadMethodsDeclarationOrder"/>
    <module name="UnusedLocalVariable"/>
    <module name="PackageName">
      <property name="format" value="^[a-z]+(\.[a-z][a-z0-9]*)*$"/>
    </module>
    <module name="TypeName"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalVariableName"/>
    <!-- The course's own test names its methods in Korean. -->
    <module name="MethodName">
      <property name="format" value="^([a-z][a-zA-Z0-9]*|[가-힣_]+)$"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="no-suppressions"/>
      <property name="query" value="//ANNOTATION//IDENT[@text='SuppressWarnings']"/>
      <message key="matchxpath.match" value="Fix the warning instead of suppressing it."/>
    </module>
  </module>
</module>
