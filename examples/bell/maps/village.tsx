<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <image source="village.png" width="256" height="256"/>
 <tile id="0" type="sea">
  <animation>
   <frame tileid="0" duration="450"/>
   <frame tileid="1" duration="450"/>
   <frame tileid="2" duration="450"/>
   <frame tileid="3" duration="450"/>
  </animation>
 </tile>
 <tile id="4" type="sea">
  <animation>
   <frame tileid="4" duration="450"/>
   <frame tileid="5" duration="450"/>
   <frame tileid="6" duration="450"/>
   <frame tileid="7" duration="450"/>
  </animation>
 </tile>
 <tile id="8" type="sea">
  <animation>
   <frame tileid="8" duration="450"/>
   <frame tileid="9" duration="450"/>
   <frame tileid="10" duration="450"/>
   <frame tileid="11" duration="450"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="900"/>
   <frame tileid="13" duration="900"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="900"/>
   <frame tileid="15" duration="900"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="900"/>
   <frame tileid="17" duration="900"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="900"/>
   <frame tileid="19" duration="900"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="900"/>
   <frame tileid="21" duration="900"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="900"/>
   <frame tileid="29" duration="900"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="900"/>
   <frame tileid="31" duration="900"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="900"/>
   <frame tileid="33" duration="900"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="900"/>
   <frame tileid="40" duration="900"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="900"/>
   <frame tileid="49" duration="900"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="900"/>
   <frame tileid="51" duration="900"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="900"/>
   <frame tileid="55" duration="900"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="900"/>
   <frame tileid="58" duration="900"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="900"/>
   <frame tileid="71" duration="900"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="900"/>
   <frame tileid="81" duration="900"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="900"/>
   <frame tileid="83" duration="900"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="900"/>
   <frame tileid="85" duration="900"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="900"/>
   <frame tileid="90" duration="900"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="900"/>
   <frame tileid="94" duration="900"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="900"/>
   <frame tileid="96" duration="900"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="900"/>
   <frame tileid="100" duration="900"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="900"/>
   <frame tileid="102" duration="900"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="900"/>
   <frame tileid="104" duration="900"/>
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196" type="lamp">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="207" duration="800"/>
   <frame tileid="218" duration="800"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="232" duration="700"/>
   <frame tileid="233" duration="700"/>
   <frame tileid="234" duration="700"/>
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
