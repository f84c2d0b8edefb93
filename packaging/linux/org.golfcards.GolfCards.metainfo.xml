<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.golfcards.GolfCards</id>
  <name>Golf Cards</name>
  <summary>Golf Solitaire, TriPeaks, Six-card Golf and Bouquet</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Four card games to play offline. Close the window at any moment, and resume where you were. Each game has a short lesson, eight opponents, a coach and a daily.</p>
    <ul>
      <li>Golf Solitaire and TriPeaks, with the exact par of every deal</li>
      <li>Six-card Golf, against bots that cannot peek or with friends at one screen</li>
      <li>Bouquet, where cards grow into trees and flowers</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.golfcards.GolfCards.desktop</launchable>
  <provides>
    <binary>golfcards</binary>
    <mediatype>application/x-golfcards</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
