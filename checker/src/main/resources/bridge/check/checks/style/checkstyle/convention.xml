<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- The course's Java style: Google's, with 4-space blocks, 120 columns, continuation lines of at least 8, and free
     blank lines. Only what the guide states is here, under the guide's section numbers. The check `convention` holds
     solutions to this file, and the build holds our own code to it. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <!-- 2.3.1 -->
  <module name="FileTabCharacter"/>
  <!-- 4.4 -->
  <module name="LineLength">
    <property name="max" value="120"/>
    <property name="tabWidth" value="4"/>
    <property name="ignorePattern" value="^(package|import) |https?://"/>
  </module>
  <module name="TreeWalker">
    <property name="tabWidth" value="4"/>
    <!-- 2.1, 3 -->
    <module name="OuterTypeFilename"/>
    <module name="NoLineWrap"/>
    <module name="AvoidStarImport"/>
    <module name="CustomImportOrder">
      <property name="customImportOrderRules" value="STATIC###THIRD_PARTY_PACKAGE"/>
      <property name="sortImportsInGroupAlphabetically" value="true"/>
    </module>
    <module name="OneTopLevelClass"/>
    <module name="OverloadMethodsDeclarationOrder"/>
    <!-- 4.1 to 4.3 -->
    <module name="NeedBraces"/>
    <module name="LeftCurly"/>
    <module name="RightCurly"/>
    <module name="Indentation">
      <property name="lineWrappingIndentation" value="8"/>
      <property name="throwsIndent" value="8"/>
    </module>
    <module name="OneStatementPerLine"/>
    <!-- 4.5.1. The colon of a for-each counts as an assignment there, so the break comes after it. -->
    <module name="OperatorWrap">
      <property name="tokens" value="QUESTION, EQUAL, NOT_EQUAL, DIV, PLUS, MINUS, STAR, MOD, SR, BSR, GE, GT, SL, LE,
          LT, BXOR, BOR, LOR, BAND, LAND, TYPE_EXTENSION_AND, LITERAL_INSTANCEOF"/>
    </module>
    <module name="SeparatorWrap">
      <property name="tokens" value="DOT, METHOD_REF"/>
      <property name="option" value="nl"/>
    </module>
    <module name="SeparatorWrap">
      <property name="tokens" value="COMMA"/>
    </module>
    <!-- 4.6.2 -->
    <module name="WhitespaceAround">
      <property name="ignoreEnhancedForColon" value="false"/>
      <property name="allowEmptyConstructors" value="true"/>
      <property name="allowEmptyLambdas" value="true"/>
      <property name="allowEmptyLoops" value="true"/>
      <property name="allowEmptyMethods" value="true"/>
      <property name="allowEmptyTypes" value="true"/>
    </module>
    <module name="WhitespaceAfter">
      <property name="tokens" value="COMMA, SEMI, TYPECAST"/>
    </module>
    <module name="NoWhitespaceBefore">
      <property name="tokens" value="COMMA, SEMI, POST_INC, POST_DEC"/>
      <property name="allowLineBreaks" value="true"/>
    </module>
    <module name="GenericWhitespace"/>
    <module name="MethodParamPad"/>
    <module name="ParenPad"/>
    <!-- 4.8 -->
    <module name="MultipleVariableDeclarations"/>
    <module name="ArrayTypeStyle"/>
    <module name="AnnotationLocation">
      <property name="tokens" value="CLASS_DEF, INTERFACE_DEF, ENUM_DEF, METHOD_DEF, CTOR_DEF"/>
    </module>
    <module name="CommentsIndentation"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <!-- 5.2. A static final field that can change is no constant, so only primitives and strings must be upper case. -->
    <module name="PackageName">
      <property name="format" value="^[a-z][a-z0-9]*(\.[a-z0-9]+)*$"/>
    </module>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName">
      <property name="format" value="^([A-Z][A-Z0-9]*(_[A-Z0-9]+)*|[a-z][a-zA-Z0-9]*)$"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="id" value="ConstantName"/>
      <property name="format" value="^\s*(\w+ )?(static final|final static) (boolean|char|double|int|long|String) (?!serialVersionUID)[a-z][a-zA-Z0-9]* ?="/>
      <property name="ignoreComments" value="true"/>
    </module>
    <module name="StaticVariableName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalVariableName"/>
    <module name="LocalFinalVariableName"/>
    <!-- 6.2, 6.4 -->
    <module name="EmptyCatchBlock"/>
    <module name="NoFinalizer"/>
  </module>
</module>
