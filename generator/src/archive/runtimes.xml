<!-- Cuts Java runtimes down to the modules that the jar needs. The pom's profiles run it. -->
<project>
  <macrodef name="cut">
    <attribute name="into"/>
    <element name="from" implicit="true" optional="true"/>
    <sequential>
      <delete dir="@{into}"/>
      <exec executable="${java.home}/bin/jdeps" outputproperty="needed" logError="true" failonerror="true">
        <arg line="--print-module-deps --ignore-missing-deps"/>
        <arg file="${muster.jar}"/>
      </exec>
      <exec executable="${java.home}/bin/jlink" failonerror="true">
        <from/>
        <arg line="--add-modules ${needed},jdk.charsets --output @{into}"/>
        <arg line="--no-header-files --no-man-pages"/>
      </exec>
      <local name="version"/>
      <loadfile property="version" srcFile="@{into}/release">
        <filterchain>
          <linecontains><contains value="JAVA_VERSION="/></linecontains>
          <tokenfilter><replaceregex pattern=".*&quot;(.*)&quot;.*" replace="\1"/></tokenfilter>
          <striplinebreaks/>
        </filterchain>
      </loadfile>
      <echo file="@{into}/NOTICE">This folder is OpenJDK ${version}, cut down to the modules that Muster needs.
Its licence is the GNU General Public License, version 2, with the Classpath Exception:
see legal/java.base/LICENSE. The licences of its parts are under legal too.
Its source is at https://github.com/openjdk/jdk${java.specification.version}u, under the tag jdk-${version}-ga.
</echo>
    </sequential>
  </macrodef>

  <target name="image">
    <cut into="target/runtime"/>
    <!-- The Unix launcher's saved classes are a layer over these. -->
    <exec executable="${basedir}/target/runtime/bin/java" failonerror="true">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="find-windows-jdk">
    <property name="fetched" location="target/windows/jdk-${java.specification.version}"/>
    <condition property="found">
      <or>
        <isset property="windows.jdk"/>
        <available file="${fetched}/Library/lib/jvm/jmods"/>
      </or>
    </condition>
    <property name="windows.jdk" location="${fetched}/Library/lib/jvm"/>
  </target>

  <!-- jlink takes only modules of its own release. -->
  <target name="fetch-windows-jdk" depends="find-windows-jdk" unless="found">
    <exec executable="micromamba" failifexecutionfails="false">
      <arg line="create -q -y --no-deps --platform win-64 -c conda-forge -p"/>
      <arg file="${fetched}"/>
      <arg value="openjdk=${java.specification.version}"/>
    </exec>
  </target>

  <target name="windows" depends="fetch-windows-jdk">
    <fail message="There is no JDK for Windows in ${windows.jdk}. Install micromamba, which fetches one, or unpack a Windows JDK ${java.specification.version} and give its folder with -Dwindows.jdk=FOLDER.">
      <condition>
        <not>
          <and>
            <available file="${windows.jdk}/bin/java.exe"/>
            <available file="${windows.jdk}/jmods/java.base.jmod"/>
          </and>
        </not>
      </condition>
    </fail>
    <cut into="target/windows/runtime">
      <arg value="--module-path"/>
      <arg file="${windows.jdk}/jmods"/>
    </cut>
  </target>
</project>
