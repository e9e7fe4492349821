<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- example.org is reserved, and stands in until the project has a domain. -->
  <id>org.example.dice_duel</id>
  <!-- For this file only. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Dice Duel</name>
  <summary>Play and learn Liar's Dice</summary>
  <summary xml:lang="de">Lügenwürfel spielen und lernen</summary>
  <summary xml:lang="es">Juega y aprende a los dados mentirosos</summary>
  <description>
    <p>Play Liar's Dice against a friend or a computer that is provably hard to beat, with a coach that explains every move.</p>
    <p xml:lang="de">Spiele Lügenwürfel zu zweit oder gegen einen Computer, der nachweislich schwer zu schlagen ist, und lass dir jeden Zug erklären.</p>
    <p xml:lang="es">Juega a los dados mentirosos contra otra persona o contra un ordenador muy difícil de vencer, con una explicación de cada jugada.</p>
    <p>Dudo seats up to eight, who can hold their dice on their phones. There are two more games: Dice Roller, a fight with six 3D dice, and Die Die Dice, a duel on a hex board.</p>
    <p xml:lang="de">Bei Dudo spielen bis zu sechs, auf Wunsch mit dem Handy als Becher. Dazu kommen zwei weitere Spiele: Dice Roller, ein Kampf mit sechs 3D-Würfeln, und Die Die Dice, ein Duell auf Sechseckfeldern.</p>
    <p xml:lang="es">En el Dudo juegan hasta seis, con el móvil como cubilete. Hay dos juegos más: Dice Roller, un combate con seis dados en 3D, y Die Die Dice, un duelo en un tablero de hexágonos.</p>
  </description>
  <launchable type="desktop-id">dice-duel.desktop</launchable>
  <provides>
    <id>dice-duel</id>
    <binary>dice-duel</binary>
    <binary>dice-lab</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
