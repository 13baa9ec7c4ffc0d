<#assign texts = {"Apache-2.0": "apache_v2.txt", "BSD-3-Clause": "bsd_3.txt", "EPL-2.0": "epl_v2.txt",
    "LGPL-2.1-or-later": "lgpl_v2_1.txt", "MIT": "mit.txt"}>
The checker of Bridge Crossing runs the tools below. They lie unmodified in this jar, under bridge/check/tools, where
each can be replaced by another build of it. The texts of their licences are in this folder. Notices that a tool's own
jar holds apply too.
<#-- junit-jupiter only gathers other jars. To an inherited address on GitHub, Maven appends the module's name. -->
<#assign bundled = {
    "assertj-core": [["Byte Buddy", "Apache-2.0", "apache_v2.txt"], ["ASM", "BSD-3-Clause", "asm.txt"]],
    "byte-buddy": [["ASM", "BSD-3-Clause", "asm.txt"]],
    "junit-jupiter-params": [["univocity-parsers", "Apache-2.0", "apache_v2.txt"]]}>
<#list dependencyMap?filter(entry -> entry.getKey().artifactId != "junit-jupiter") as entry>
<#assign tool = entry.getKey()>
<#assign source = ((tool.scm.url)!tool.url)?replace(r".*github\.com[:/]([^/]+/[^/.]+).*", "https://github.com/$1", "r")>

${tool.groupId}:${tool.artifactId} ${tool.version}
<#list entry.getValue() as licence>
  Licence: ${licence} (${texts[licence]})
</#list>
  Source:  ${source}
<#list bundled[tool.artifactId]![] as inner>
  Holds:   ${inner[0]}, under ${inner[1]} (${inner[2]})
</#list>
</#list>
