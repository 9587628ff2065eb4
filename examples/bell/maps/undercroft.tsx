<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="undercroft" tilewidth="16" tileheight="16" tilecount="80" columns="16">
 <image source="undercroft.png" width="256" height="80"/>
 <tile id="0" type="pool">
  <animation>
   <frame tileid="0" duration="350"/>
   <frame tileid="1" duration="350"/>
   <frame tileid="2" duration="350"/>
   <frame tileid="3" duration="350"/>
  </animation>
 </tile>
 <tile id="4" type="pool">
  <animation>
   <frame tileid="4" duration="350"/>
   <frame tileid="5" duration="350"/>
   <frame tileid="6" duration="350"/>
   <frame tileid="7" duration="350"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="pool"/>
 <tile id="23" type="pool"/>
 <tile id="24" type="pool"/>
 <tile id="25" type="pool"/>
 <tile id="26">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27" type="pool"/>
 <tile id="28" type="pool"/>
 <tile id="29" type="pool"/>
 <tile id="30" type="pool"/>
 <tile id="31" type="pool"/>
 <tile id="32" type="pool"/>
 <tile id="33" type="pool"/>
 <tile id="34" type="weed"/>
 <tile id="35" type="weed"/>
 <tile id="36" type="weed"/>
 <tile id="37" type="weed"/>
 <tile id="38" type="weed"/>
 <tile id="39" type="weed"/>
 <tile id="40" type="weed"/>
 <tile id="41" type="weed"/>
 <tile id="42" type="weed"/>
 <tile id="43" type="weed"/>
 <tile id="44" type="weed"/>
 <tile id="45" type="pool"/>
 <tile id="46" type="pool"/>
 <tile id="47" type="weed"/>
 <tile id="48" type="weed"/>
 <tile id="49" type="pool"/>
 <tile id="50" type="weed"/>
 <tile id="51" type="weed"/>
 <tile id="52">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55" type="pool"/>
 <tile id="57">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63" type="window">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="500"/>
   <frame tileid="69" duration="500"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
