<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi">
<context>
    <name>polku::Tr</name>
    <message>
        <source>if sparse here, test sight</source>
        <translation>jos harva, testaa näkölinja</translation>
    </message>
    <message>
        <source>rate each cluster&apos;s density</source>
        <translation>laske klusterien tiheydet</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The cluster from {cell} to {target} is {value}% wall. That is sparse, so sight is worth testing there.</source>
        <translation>Klusterista {cell}–{target} on seinää {value}&#xa0;%. Se on harva, joten näkölinja kannattaa testata siellä.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Klusterit</translation>
    </message>
    <message>
        <source>The cluster from {cell} to {target} is {value}% wall. That is dense, so its cells take plain grid steps.</source>
        <translation>Klusterista {cell}–{target} on seinää {value}&#xa0;%. Se on tiheä, joten siellä kuljetaan tavallisin ruudukkoliikkein.</translation>
    </message>
    <message>
        <source>C-Theta*</source>
        <translation>C-Theta*</translation>
    </message>
    <message>
        <source>Theta* that tests sight only in clusters with few walls, where a test is likely to pass.</source>
        <translation>Theta*, joka testaa näkölinjan vain klustereissa, joissa on vähän seiniä ja testi todennäköisesti onnistuu.</translation>
    </message>
    <message>
        <source>The paper was not available: the square clusters and the threshold are ours.</source>
        <translation>Artikkelia ei ollut saatavilla: neliönmuotoiset klusterit ja kynnysarvo on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>Klusterin koko</translation>
    </message>
    <message>
        <source>The side of a cluster, in cells.</source>
        <translation>Klusterin sivun pituus ruutuina.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Kynnys</translation>
    </message>
    <message>
        <source>A cluster is sparse if its share of walls is below this. 0 makes the search A*, and 1 makes it Theta*.</source>
        <translation>Klusteri on harva, jos seinien osuus siitä on tätä pienempi. Arvolla 0 haku on A* ja arvolla 1 Theta*.</translation>
    </message>
    <message>
        <source>test sight from its parent</source>
        <translation>testaa näkölinja vanhemmasta</translation>
    </message>
    <message>
        <source>or take a closed neighbour</source>
        <translation>tai ota suljettu naapuri</translation>
    </message>
    <message>
        <source>assume the parent sees it</source>
        <translation>oleta, että vanhempi näkee sen</translation>
    </message>
    <message>
        <source>{cell} has not been reached before. Assume that {target} sees it, and open it with g = {g}.</source>
        <translation>Ruutua {cell} ei ole vielä saavutettu. Oletetaan, että {target} näkee sen, ja avataan se arvolla g = {g}.</translation>
    </message>
    <message>
        <source>Assume that {target} sees {cell}. That would be cheaper, so its g falls from {was} to {g}.</source>
        <translation>Oletetaan, että {target} näkee ruudun {cell}. Se olisi halvempaa, joten ruudun g laskee arvosta {was} arvoon {g}.</translation>
    </message>
    <message>
        <source>The best way to {cell} is from its closed neighbour {target}. Its g goes from {was} to {g}.</source>
        <translation>Paras reitti ruutuun {cell} tulee sen suljetusta naapurista {target}. Sen g muuttuu arvosta {was} arvoon {g}.</translation>
    </message>
    <message>
        <source>The line does not cost what was assumed, so the g of {cell} goes from {was} to {g}.</source>
        <translation>Linjan hinta ei vastaa oletettua, joten ruudun {cell} g muuttuu arvosta {was} arvoon {g}.</translation>
    </message>
    <message>
        <source>Lazy Theta*</source>
        <translation>Lazy Theta*</translation>
    </message>
    <message>
        <source>Theta* that assumes every line to be clear, and tests only the one of each cell that it expands. Far fewer tests, for paths about as short.</source>
        <translation>Theta*, joka olettaa kaikki linjat esteettömiksi ja testaa vain kunkin laajentamansa ruudun linjan. Testejä on paljon vähemmän, ja reitit ovat lähes yhtä lyhyitä.</translation>
    </message>
    <message>
        <source>the mesh has too many portals</source>
        <translation>verkossa on liikaa portaaleja</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portaali</translation>
    </message>
    <message>
        <source>cover the ground with rectangles</source>
        <translation>peitä maa suorakulmioilla</translation>
    </message>
    <message>
        <source>open the start</source>
        <translation>avaa lähtö</translation>
    </message>
    <message>
        <source>until the goal is taken</source>
        <translation>kunnes maali on otettu</translation>
    </message>
    <message>
        <source>take the portal with lowest f</source>
        <translation>ota portaali, jolla on pienin f</translation>
    </message>
    <message>
        <source>for each portal beyond it</source>
        <translation>kullekin portaalille sen takana</translation>
    </message>
    <message>
        <source>open it, if this way is cheaper</source>
        <translation>avaa se, jos reitti on halvempi</translation>
    </message>
    <message>
        <source>join the portals&apos; midpoints</source>
        <translation>yhdistä portaalien keskipisteet</translation>
    </message>
    <message>
        <source>narrow a funnel through each</source>
        <translation>kavenna suppiloa kussakin</translation>
    </message>
    <message>
        <source>turn where its sides cross</source>
        <translation>käänny, kun sivut risteävät</translation>
    </message>
    <message>
        <source>return the cheaper path</source>
        <translation>palauta halvempi reitti</translation>
    </message>
    <message>
        <source>Take {cell}, whose f of {f} is the lowest, and look across the polygon that it leads into.</source>
        <translation>Otetaan {cell}, jolla on pienin f, {f}, ja katsotaan sen takana olevan monikulmion poikki.</translation>
    </message>
    <message>
        <source>{cell} is already open with g = {g}, and the way through {target} is no better.</source>
        <translation>{cell} on jo avoin arvolla g = {g}, eikä reitti solmun {target} kautta ole parempi.</translation>
    </message>
    <message>
        <source>Grow a rectangle from {cell} to {target}, over ground of cost {value}. Each border that it shares with another is a portal.</source>
        <translation>Kasvatetaan suorakulmio ruudusta {cell} ruutuun {target} maalla, jonka hinta on {value}. Jokainen sen raja toisen suorakulmion kanssa on portaali.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Verkko</translation>
    </message>
    <message>
        <source>Take {cell}. It is the goal, so the search stops.</source>
        <translation>Otetaan {cell}. Se on maali, joten haku päättyy.</translation>
    </message>
    <message>
        <source>The portals on the way make a corridor. The path through their midpoints costs {value}.</source>
        <translation>Matkan varren portaalit muodostavat käytävän. Niiden keskipisteiden kautta kulkeva reitti maksaa {value}.</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Suppilo</translation>
    </message>
    <message>
        <source>Narrow the funnel to what its apex can see through {cell}.</source>
        <translation>Kavennetaan suppilo siihen, mitä sen kärjestä näkyy portaalin {cell} läpi.</translation>
    </message>
    <message>
        <source>The funnel cannot reach {cell} without its sides crossing. The path turns at the corner in the way, and a new funnel starts there.</source>
        <translation>Suppilo ei yllä kohtaan {cell} ilman, että sen sivut risteävät. Reitti kääntyy tiellä olevassa kulmassa, ja siitä alkaa uusi suppilo.</translation>
    </message>
    <message>
        <source>The funnel&apos;s path is shorter, but on this ground it costs {value}. Keep the path through the midpoints.</source>
        <translation>Suppilon reitti on lyhyempi, mutta tässä maastossa se maksaa {value}. Pidetään keskipisteiden kautta kulkeva reitti.</translation>
    </message>
    <message>
        <source>The path costs {value}. It keeps to this corridor, so a shorter one may pass elsewhere.</source>
        <translation>Reitti maksaa {value}. Se pysyy tässä käytävässä, joten muualla voi kulkea lyhyempi.</translation>
    </message>
    <message>
        <source>No portal is left open and the goal was never reached, so there is no path.</source>
        <translation>Avoimia portaaleja ei ole jäljellä eikä maalia saavutettu, joten reittiä ei ole.</translation>
    </message>
    <message>
        <source>A* on a navigation mesh</source>
        <translation>A* navigointiverkossa</translation>
    </message>
    <message>
        <source>Covers the ground with rectangles, searches from border to border, and pulls the path tight with a funnel. Few nodes in the open, but it can pick the wrong corridor.</source>
        <translation>Peittää maan suorakulmioilla, hakee rajalta rajalle ja kiristää reitin suppilolla. Aukealla solmuja on vähän, mutta haku voi valita väärän käytävän.</translation>
    </message>
    <message>
        <source>Size cap</source>
        <translation>Enimmäiskoko</translation>
    </message>
    <message>
        <source>The longest side of a rectangle, in cells. Large ones make fewer nodes, but their midpoints mislead more.</source>
        <translation>Suorakulmion pisin sivu ruutuina. Suurista tulee vähemmän solmuja, mutta niiden keskipisteet johtavat enemmän harhaan.</translation>
    </message>
    <message>
        <source>Without it, the path goes through the midpoints of the portals.</source>
        <translation>Ilman sitä reitti kulkee portaalien keskipisteiden kautta.</translation>
    </message>
    <message>
        <source>Polygons</source>
        <translation>Monikulmiot</translation>
    </message>
    <message>
        <source>Rectangles in the mesh</source>
        <translation>Verkon suorakulmioiden määrä</translation>
    </message>
    <message>
        <source>test sight from the parent</source>
        <translation>testaa näkölinja vanhemmasta</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>A* in which a cell may take its grandparent as its parent if it can see it. Its paths run at any angle, and are short but not always the shortest.</source>
        <translation>A*, jossa ruutu voi ottaa vanhemmakseen isovanhempansa, jos näkee sen. Reitit kulkevat missä tahansa kulmassa ja ovat lyhyitä, mutta eivät aina lyhimpiä.</translation>
    </message>
    <message>
        <source>take the one with lowest f</source>
        <translation>ota se, jolla on pienin f</translation>
    </message>
    <message>
        <source>{cell} has not been reached before. Open it with {target} as its parent: g = {g} and h = {h}, so f = {f}.</source>
        <translation>Ruutua {cell} ei ole vielä saavutettu. Avataan se vanhempanaan {target}: g = {g} ja h = {h}, joten f = {f}.</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Takes the cell with the lowest cost so far plus estimated cost to go. Finds the cheapest path as long as the estimate is never too high.</source>
        <translation>Ottaa ruudun, jossa kertyneen hinnan ja loppumatkan arvion summa on pienin. Löytää halvimman reitin, kunhan arvio ei koskaan ole liian suuri.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Paino</translation>
    </message>
    <message>
        <source>Multiplies h. Above 1 the search is greedier, and with an admissible heuristic its path costs at most this many times the optimum. 0 makes it Dijkstra.</source>
        <translation>h:n kerroin. Yli 1:n arvoilla haku on ahneempi, ja luvallisella heuristiikalla reitin hinta on enintään paino kertaa optimi. Arvolla 0 haku on Dijkstra.</translation>
    </message>
    <message>
        <source>Open list from the start</source>
        <translation>Avoin lista lähdöstä</translation>
    </message>
    <message>
        <source>Open list from the goal</source>
        <translation>Avoin lista maalista</translation>
    </message>
    <message>
        <source>open the start and the goal</source>
        <translation>avaa lähtö ja maali</translation>
    </message>
    <message>
        <source>while a cheaper path may exist</source>
        <translation>kun halvempi voi vielä löytyä</translation>
    </message>
    <message>
        <source>in turn, take a side&apos;s lowest f</source>
        <translation>ota vuoropuolin pienin f</translation>
    </message>
    <message>
        <source>for each neighbour</source>
        <translation>kullekin naapurille</translation>
    </message>
    <message>
        <source>if not closed, and cheaper</source>
        <translation>jos ei suljettu ja on halvempi</translation>
    </message>
    <message>
        <source>set its g and parent</source>
        <translation>aseta sen g ja vanhempi</translation>
    </message>
    <message>
        <source>open it</source>
        <translation>avaa se</translation>
    </message>
    <message>
        <source>keep the best meeting</source>
        <translation>muista paras kohtaaminen</translation>
    </message>
    <message>
        <source>join the two halves, if any</source>
        <translation>yhdistä puolikkaat, jos on</translation>
    </message>
    <message>
        <source>Open the start, {cell}, and the goal. A search sets out from each.</source>
        <translation>Avataan lähtö {cell} ja maali. Kummastakin alkaa haku.</translation>
    </message>
    <message>
        <source>The start&apos;s side takes {cell}, its lowest f. That is {f}: {g} from the start plus an estimated {h} to the goal.</source>
        <translation>Lähdön puoli ottaa ruudun {cell}, jolla on sen pienin f, {f}: lähdöstä {g} ja maaliin arviolta {h}.</translation>
    </message>
    <message>
        <source>Open the goal, {cell}, for a second search that heads for the start.</source>
        <translation>Avataan maali {cell} toiselle haulle, joka suuntaa kohti lähtöä.</translation>
    </message>
    <message>
        <source>The goal&apos;s side takes {cell}, its lowest f. That is {f}: {g} to the goal plus an estimated {h} from the start.</source>
        <translation>Maalin puoli ottaa ruudun {cell}, jolla on sen pienin f, {f}: maaliin {g} ja lähdöstä arviolta {h}.</translation>
    </message>
    <message>
        <source>Both sides have reached {cell}. A path through it costs {value}, the best so far, but a cheaper one may remain.</source>
        <translation>Molemmat puolet ovat saavuttaneet ruudun {cell}. Reitti sen kautta maksaa {value} ja on tähän asti paras, mutta halvempi voi vielä löytyä.</translation>
    </message>
    <message>
        <source>One side has nothing left that promises less than the best meeting. Join the two halves there: the path costs {value}.</source>
        <translation>Toisella puolella ei ole enää mitään, mikä lupaisi parasta kohtaamista halvempaa. Yhdistetään puolikkaat kohtaamispaikassa: reitti maksaa {value}.</translation>
    </message>
    <message>
        <source>One side has run out of open cells without meeting the other, so there is no path.</source>
        <translation>Toiselta puolelta loppuivat avoimet ruudut ennen kuin puolet kohtasivat, joten reittiä ei ole.</translation>
    </message>
    <message>
        <source>Bidirectional A*</source>
        <translation>Kaksisuuntainen A*</translation>
    </message>
    <message>
        <source>Runs A* from both ends in turn. It goes on after they meet, until no cheaper path can remain.</source>
        <translation>Ajaa A*:ä vuorotellen kummastakin päästä. Jatkaa hakujen kohdattua, kunnes halvempaa reittiä ei voi enää löytyä.</translation>
    </message>
    <message>
        <source>the sealed footprints are in the way</source>
        <translation>eristetyt jalanjäljet ovat tiellä</translation>
    </message>
    <message>
        <source>Open {cell}, the search&apos;s own start, with g = 0.</source>
        <translation>Avataan haun oma lähtö {cell} arvolla g = 0.</translation>
    </message>
    <message>
        <source>take their two nearest cells</source>
        <translation>ota niiden lähin ruutupari</translation>
    </message>
    <message>
        <source>find the ends&apos; footprints</source>
        <translation>etsi päiden jalanjäljet</translation>
    </message>
    <message>
        <source>Nearest pair</source>
        <translation>Lähin pari</translation>
    </message>
    <message>
        <source>A character covers more than one cell. The footprint of each end is its own cell and its neighbours.</source>
        <translation>Hahmo peittää useamman kuin yhden ruudun. Kummankin pään jalanjälki on sen oma ruutu naapureineen.</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Jalanjäljet</translation>
    </message>
    <message>
        <source>{cell} and {target} are the nearest pair as the crow flies. A* will search between those, whatever walls there are.</source>
        <translation>{cell} ja {target} ovat linnuntietä lähin pari. A* hakee reitin niiden välille, olipa välissä seiniä tai ei.</translation>
    </message>
    <message>
        <source>The footprints overlap, so plain A* runs from {cell} to {target}.</source>
        <translation>Jalanjäljet menevät päällekkäin, joten ajetaan tavallinen A* ruudusta {cell} ruutuun {target}.</translation>
    </message>
    <message>
        <source>Take {cell}. It is the search&apos;s own goal, so the search stops.</source>
        <translation>Otetaan {cell}. Se on haun oma maali, joten haku päättyy.</translation>
    </message>
    <message>
        <source>Follow the parents back, and add the moves that connect the real ends. The whole path costs {value}.</source>
        <translation>Seurataan vanhempia taaksepäin ja lisätään liikkeet, jotka yhdistävät reitin todellisiin päihin. Koko reitti maksaa {value}.</translation>
    </message>
    <message>
        <source>No cell is left open. There is a path, but it crosses a sealed footprint.</source>
        <translation>Avoimia ruutuja ei ole jäljellä. Reitti on olemassa, mutta se kulkee eristetyn jalanjäljen läpi.</translation>
    </message>
    <message>
        <source>CentA*</source>
        <translation>CentA*</translation>
    </message>
    <message>
        <source>Searches between the nearest cells of the two ends&apos; footprints, not between their centres. It can step into a dead end first.</source>
        <translation>Hakee päiden jalanjälkien lähimpien ruutujen eikä keskipisteiden välillä. Voi astua heti aluksi umpikujaan.</translation>
    </message>
    <message>
        <source>A footprint is a cell and its neighbours, and the moves that connect the real ends are counted.</source>
        <translation>Jalanjälki on ruutu naapureineen, ja todellisiin päihin yhdistävät liikkeet lasketaan mukaan.</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Eristys</translation>
    </message>
    <message>
        <source>Bars the footprints&apos; other cells from the search, which can then miss every path.</source>
        <translation>Sulkee jalanjälkien muut ruudut pois hausta, jolloin kaikki reitit voivat jäädä löytymättä.</translation>
    </message>
    <message>
        <source>no forward move is left</source>
        <translation>liikkeitä eteenpäin ei ole jäljellä</translation>
    </message>
    <message>
        <source>take the one with lowest g</source>
        <translation>ota se, jolla on pienin g</translation>
    </message>
    <message>
        <source>for each forward neighbour</source>
        <translation>kullekin naapurille edessä</translation>
    </message>
    <message>
        <source>Take {cell}, with f = {f}. Only the moves that lead towards the goal are tried now.</source>
        <translation>Otetaan {cell}, jonka f = {f}. Nyt kokeillaan vain maalia kohti vieviä liikkeitä.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reservi</translation>
    </message>
    <message>
        <source>Put off</source>
        <translation>Lykätty</translation>
    </message>
    <message>
        <source>To the goal</source>
        <translation>Kohti maalia</translation>
    </message>
    <message>
        <source>The move to {cell} does not lead towards the goal, so it is put off.</source>
        <translation>Liike ruutuun {cell} ei vie kohti maalia, joten sitä lykätään.</translation>
    </message>
    <message>
        <source>if none is, release a reserve</source>
        <translation>jos ei ole, vapauta reservistä</translation>
    </message>
    <message>
        <source>No cell is open, so release the best one in reserve, {cell}, and try the moves that it put off.</source>
        <translation>Avoimia ruutuja ei ole, joten vapautetaan reservin paras ruutu {cell} ja kokeillaan sen lykättyjä liikkeitä.</translation>
    </message>
    <message>
        <source>No forward move is left. There is a path, but it leads away from the goal at first.</source>
        <translation>Liikkeitä eteenpäin ei ole jäljellä. Reitti on olemassa, mutta se vie aluksi poispäin maalista.</translation>
    </message>
    <message>
        <source>Direction-based A*</source>
        <translation>Suuntaan perustuva A*</translation>
    </message>
    <message>
        <source>Tries only the moves that lead towards the goal, and the others when those run out. It opens fewer cells than A*, and can miss the cheapest path.</source>
        <translation>Kokeilee vain maalia kohti vieviä liikkeitä ja muita vasta niiden loputtua. Avaa vähemmän ruutuja kuin A*, mutta halvin reitti voi jäädä löytymättä.</translation>
    </message>
    <message>
        <source>The test for a forward move, the order and the reserve are designed here.</source>
        <translation>Eteenpäin vievän liikkeen ehto, järjestys ja reservi on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioriteetti</translation>
    </message>
    <message>
        <source>With g alone, direction wholly replaces the estimate, and the search floods the ground between the ends.</source>
        <translation>Pelkällä g:llä suunta korvaa arvion kokonaan, ja haku leviää koko päiden väliselle alueelle.</translation>
    </message>
    <message>
        <source>g + h</source>
        <translation>g + h</translation>
    </message>
    <message>
        <source>g alone</source>
        <translation>pelkkä g</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Varakeino</translation>
    </message>
    <message>
        <source>Keeps the moves that were put off in reserve. Without it, the first dead end can stop the search.</source>
        <translation>Pitää lykätyt liikkeet reservissä. Ilman sitä ensimmäinen umpikuja voi pysäyttää haun.</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Vapautetut</translation>
    </message>
    <message>
        <source>Cells taken from the reserve, which count as expanded again</source>
        <translation>Reservistä otetut ruudut, jotka lasketaan uudelleen laajennetuiksi</translation>
    </message>
    <message>
        <source>take the one with lowest h</source>
        <translation>ota se, jolla on pienin h</translation>
    </message>
    <message>
        <source>if it is new</source>
        <translation>jos se on uusi</translation>
    </message>
    <message>
        <source>set its parent</source>
        <translation>aseta sen vanhempi</translation>
    </message>
    <message>
        <source>Open the start, {cell}. The goal is an estimated {h} away.</source>
        <translation>Avataan lähtö {cell}. Maaliin on arviolta {h}.</translation>
    </message>
    <message>
        <source>Take {cell} from the open list: with h = {h} it looks the nearest to the goal, whatever it cost to get there.</source>
        <translation>Otetaan {cell} avoimesta listasta: arvolla h = {h} se näyttää olevan lähimpänä maalia, maksoipa sinne pääsy mitä tahansa.</translation>
    </message>
    <message>
        <source>{cell} has not been reached before. Open it with h = {h} and {target} as its parent.</source>
        <translation>Ruutua {cell} ei ole vielä saavutettu. Avataan se arvolla h = {h}, vanhempanaan {target}.</translation>
    </message>
    <message>
        <source>{cell} is already open. Its h does not depend on the way there, so nothing changes.</source>
        <translation>{cell} on jo avoin. Sen h ei riipu tuloreitistä, joten mikään ei muutu.</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Ahne haku</translation>
    </message>
    <message>
        <source>Takes the cell that looks nearest to the goal, whatever it cost to get there. Quick in the open, and easily lured into dead ends.</source>
        <translation>Ottaa ruudun, joka näyttää olevan lähimpänä maalia, maksoipa sinne pääsy mitä tahansa. Nopea aukealla, mutta eksyy helposti umpikujiin.</translation>
    </message>
    <message>
        <source>the budget of %1 expansions ran out</source>
        <translation>%1 laajennuksen budjetti loppui</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Open list size</source>
        <translation>Avoimen listan koko</translation>
    </message>
    <message>
        <source>bound = h of the start</source>
        <translation>raja = lähdön h</translation>
    </message>
    <message>
        <source>in each round, from the start</source>
        <translation>joka kierroksella lähdöstä</translation>
    </message>
    <message>
        <source>enter a cell</source>
        <translation>astu ruutuun</translation>
    </message>
    <message>
        <source>if it is the goal, stop</source>
        <translation>jos se on maali, lopeta</translation>
    </message>
    <message>
        <source>skip it if seen as cheaply</source>
        <translation>ohita, jos käyty yhtä halvalla</translation>
    </message>
    <message>
        <source>skip it if on the stack</source>
        <translation>ohita, jos se on pinossa</translation>
    </message>
    <message>
        <source>cut it off if f &gt; bound</source>
        <translation>karsi, jos f &gt; raja</translation>
    </message>
    <message>
        <source>else go on from it</source>
        <translation>muuten jatka siitä</translation>
    </message>
    <message>
        <source>back up</source>
        <translation>peräänny</translation>
    </message>
    <message>
        <source>bound = lowest f cut off</source>
        <translation>raja = pienin karsittu f</translation>
    </message>
    <message>
        <source>Begin a round from nothing. It enters only cells whose f is at most {value}.</source>
        <translation>Aloitetaan kierros tyhjästä. Sillä astutaan vain ruutuihin, joiden f on enintään {value}.</translation>
    </message>
    <message>
        <source>Bound {value}</source>
        <translation>Raja {value}</translation>
    </message>
    <message>
        <source>Enter {cell}: {g} walked plus an estimated {h} make f = {f}, within the bound of {phase}.</source>
        <translation>Astutaan ruutuun {cell}: kuljettu {g} ja arvioitu {h} ovat yhteensä f = {f}, mikä ei ylitä rajaa {phase}.</translation>
    </message>
    <message>
        <source>Enter {cell}. It is the goal, so the search stops.</source>
        <translation>Astutaan ruutuun {cell}. Se on maali, joten haku päättyy.</translation>
    </message>
    <message>
        <source>This round has already been to {cell} for no more than {g}, so skip it.</source>
        <translation>Tällä kierroksella on jo käyty ruudussa {cell} enintään hinnalla {g}, joten se ohitetaan.</translation>
    </message>
    <message>
        <source>{cell} is on the stack, and going there would make a loop, so skip it.</source>
        <translation>{cell} on pinossa, ja sinne siirtyminen tekisi silmukan, joten se ohitetaan.</translation>
    </message>
    <message>
        <source>Going on to {cell} would give f = {f}, over the bound of {phase}. Leave it for a later round.</source>
        <translation>Ruutuun {cell} jatkaminen antaisi arvon f = {f}, joka ylittää rajan {phase}. Jätetään se myöhemmälle kierrokselle.</translation>
    </message>
    <message>
        <source>{cell} has no neighbour left to try, so back up.</source>
        <translation>Ruudulla {cell} ei ole enää kokeilemattomia naapureita, joten peräännytään.</translation>
    </message>
    <message>
        <source>The stack is the path from the start to the goal. It costs {value}.</source>
        <translation>Pino on reitti lähdöstä maaliin. Se maksaa {value}.</translation>
    </message>
    <message>
        <source>No bound is high enough: walls cut the goal off, so there is no path.</source>
        <translation>Mikään raja ei riitä: seinät eristävät maalin, joten reittiä ei ole.</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Searches depth-first up to a bound on f, then raises the bound and starts again. Its only open list is a short stack, and it pays for that by repeating its work.</source>
        <translation>Tekee syvyyshakua f:n rajaan asti, nostaa sitten rajaa ja aloittaa alusta. Avoimena listana on vain lyhyt pino, minkä hintana sama työ toistuu.</translation>
    </message>
    <message>
        <source>Remember g</source>
        <translation>Muista g</translation>
    </message>
    <message>
        <source>Keeps each cell&apos;s best g for the round. Without it every route is tried separately, and the work explodes.</source>
        <translation>Säilyttää kunkin ruudun parhaan g:n kierroksen ajan. Ilman sitä jokainen reitti kokeillaan erikseen, ja työmäärä räjähtää.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budjetti</translation>
    </message>
    <message>
        <source>The number of expansions after which it gives up.</source>
        <translation>Laajennusten määrä, jonka jälkeen haku luovuttaa.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Kierrokset</translation>
    </message>
    <message>
        <source>Searches from the start, one for each bound</source>
        <translation>Haut lähdöstä, yksi kutakin rajaa kohti</translation>
    </message>
    <message>
        <source>scan on for jump points</source>
        <translation>skannaa hyppypisteitä</translation>
    </message>
    <message>
        <source>Take {cell}, which has the lowest f: {g} walked plus an estimated {h} make {f}. Costly ground counts as plain.</source>
        <translation>Otetaan {cell}, jolla on pienin f: kuljettu {g} ja arvioitu {h} ovat yhteensä {f}. Kallis maa lasketaan tavalliseksi.</translation>
    </message>
    <message>
        <source>The scan stops at {cell}, just past a corner or on the goal: a jump point. Open it with g = {g} and {target} as its parent.</source>
        <translation>Skannaus pysähtyy ruutuun {cell}, heti kulman taakse tai maaliin: se on hyppypiste. Avataan se arvolla g = {g}, vanhempanaan {target}.</translation>
    </message>
    <message>
        <source>Scan {towards} from {cell}, until a wall, a corner or the goal.</source>
        <translation>Skannataan ruudusta {cell} {towards}, kunnes vastaan tulee seinä, kulma tai maali.</translation>
    </message>
    <message>
        <source>Sweep {towards} from {cell}, and scan out from each cell on the way.</source>
        <translation>Edetään ruudusta {cell} {towards} ja skannataan jokaisesta matkan varren ruudusta.</translation>
    </message>
    <message>
        <source>The scan stops at the jump point {cell}, but it is closed or already has a way no longer than {g}.</source>
        <translation>Skannaus pysähtyy hyppypisteeseen {cell}, mutta se on suljettu tai siihen on jo reitti, jonka pituus on enintään {g}.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Hyppypistehaku</translation>
    </message>
    <message>
        <source>A* that scans across open ground and opens only the cells just past corners. Finds the shortest path, but ignores costs.</source>
        <translation>A*, joka skannaa aukean maan yli ja avaa vain heti kulmien takana olevat ruudut. Löytää lyhimmän reitin, mutta ei huomioi hintoja.</translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation>Skannatut</translation>
    </message>
    <message>
        <source>Cells passed by scans, each time that they are passed</source>
        <translation>Ruudut, joiden kautta skannaukset kulkivat, jokainen kerta erikseen laskettuna</translation>
    </message>
    <message>
        <source>there is no algorithm “%1”; the ids are %2</source>
        <translation>algoritmia ”%1” ei ole; tunnukset ovat %2</translation>
    </message>
    <message>
        <source>Uninformed</source>
        <translation>Epäinformoidut</translation>
    </message>
    <message>
        <source>A* and its kin</source>
        <translation>A* ja sen sukulaiset</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>Vapaa kulma</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Virtaus</translation>
    </message>
    <message>
        <source>Crowds</source>
        <translation>Väkijoukot</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Reaaliaikaiset</translation>
    </message>
    <message>
        <source>Replanning</source>
        <translation>Uudelleensuunnittelu</translation>
    </message>
    <message>
        <source>Hierarchies</source>
        <translation>Hierarkiat</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Hiipiminen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Oma</translation>
    </message>
    <message>
        <source>each unit whose plan is spent</source>
        <translation>yksikkö, jolta suunnitelma loppui</translation>
    </message>
    <message>
        <source>plan to the best open cell</source>
        <translation>tähtää parhaaseen avoimeen</translation>
    </message>
    <message>
        <source>each moves, pushes or waits</source>
        <translation>kukin liikkuu, työntää tai odottaa</translation>
    </message>
    <message>
        <source>each moves, or waits</source>
        <translation>kukin liikkuu tai odottaa</translation>
    </message>
    <message>
        <source>The ringed unit begins a small search from {cell}. It takes the units within its vision for walls.</source>
        <translation>Ympyröity yksikkö aloittaa pienen haun ruudusta {cell}. Se pitää näkösäteensä sisällä olevia yksiköitä seininä.</translation>
    </message>
    <message>
        <source>The units that it sees shut {cell} in, so it waits and learns nothing.</source>
        <translation>Yksikön näkemät muut yksiköt saartavat ruudun {cell}, joten se odottaa eikä opi mitään.</translation>
    </message>
    <message>
        <source>Rows and columns are one-way streets, in turn. Corridors, and moves with no way back, are two-way.</source>
        <translation>Rivit ja sarakkeet ovat yksisuuntaisia katuja, vuorotellen eri suuntiin. Käytävät ja liikkeet, joista ei olisi paluuta, ovat kaksisuuntaisia.</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Kadut</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Näkösäde</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Työntö</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Työnnetty</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Yksisuuntainen</translation>
    </message>
    <message>
        <source>Each unit in turn moves if its next cell is free. On the move: {walking}; waiting: {waiting}; arrived: {value}.</source>
        <translation>Kukin yksikkö liikkuu vuorollaan, jos sen seuraava ruutu on vapaa. Liikkeellä: {walking}; odottaa: {waiting}; perillä: {value}.</translation>
    </message>
    <message>
        <source>BMAA*</source>
        <translation>BMAA*</translation>
    </message>
    <message>
        <source>Each unit runs RTAA* by itself, and takes only the units beside it for walls. Nothing is shared, so it scales to thousands, and corridors jam.</source>
        <translation>Kukin yksikkö ajaa RTAA*:ä itsekseen ja pitää seininä vain viereisiä yksiköitä. Mitään ei jaeta, joten menetelmä skaalautuu tuhansiin yksiköihin, mutta käytävät tukkeutuvat.</translation>
    </message>
    <message>
        <source>One move a tick, and the mending of the one-way streets, are designed here.</source>
        <translation>Yksi liike tahdissa ja yksisuuntaisten katujen korjaus on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>A unit that stands on its own goal is pushed out of the way, and walks back later.</source>
        <translation>Omassa maalissaan seisova yksikkö työnnetään pois tieltä, ja se palaa myöhemmin.</translation>
    </message>
    <message>
        <source>One-way streets</source>
        <translation>Yksisuuntaiset kadut</translation>
    </message>
    <message>
        <source>Units plan along rows and columns that run one way each. Their paths are longer, and they meet head on less.</source>
        <translation>Yksiköt suunnittelevat reittinsä yksisuuntaisia rivejä ja sarakkeita pitkin. Reitit pitenevät, mutta yksiköt tulevat harvemmin vastakkain.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Liikkeet</translation>
    </message>
    <message>
        <source>A unit plans again after this many ticks, whether it has moved or waited.</source>
        <translation>Yksikkö suunnittelee uudelleen näin monen tahdin jälkeen, olipa se liikkunut tai odottanut.</translation>
    </message>
    <message>
        <source>How near another unit must be to count as a wall. 1.5 takes in the eight neighbours.</source>
        <translation>Kuinka lähellä toisen yksikön on oltava, jotta se lasketaan seinäksi. Arvo 1,5 kattaa kahdeksan naapuria.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tahdit</translation>
    </message>
    <message>
        <source>The run gives up after this many, or when no unit has moved for 200.</source>
        <translation>Ajo luovuttaa näin monen tahdin jälkeen tai kun mikään yksikkö ei ole liikkunut 200 tahtiin.</translation>
    </message>
    <message>
        <source>deadlocked</source>
        <translation>lukkiumassa</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>jumissa</translation>
    </message>
    <message>
        <source>run A* for each unit, alone</source>
        <translation>aja A* erikseen joka yksikölle</translation>
    </message>
    <message>
        <source>eight times a tick, each unit</source>
        <translation>8 kertaa tahdissa kukin yksikkö</translation>
    </message>
    <message>
        <source>claims its next cell, or waits</source>
        <translation>varaa seuraavan tai odottaa</translation>
    </message>
    <message>
        <source>moves, and frees the last cell</source>
        <translation>liikkuu ja vapauttaa edellisen</translation>
    </message>
    <message>
        <source>after 1 s, plans round claims</source>
        <translation>1 s:n jälkeen kiertää varaukset</translation>
    </message>
    <message>
        <source>on edits, all plan again</source>
        <translation>muutoksista kaikille uusi haku</translation>
    </message>
    <message>
        <source>Each unit searches for the cheapest path from where it is, as if the others were not there.</source>
        <translation>Kukin yksikkö hakee halvimman reitin sijainnistaan ikään kuin muita ei olisi.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Suunnittelu</translation>
    </message>
    <message>
        <source>The unit at {cell} finds its path. Cells expanded: {value}.</source>
        <translation>Ruudussa {cell} oleva yksikkö löytää reittinsä. Laajennettuja ruutuja: {value}.</translation>
    </message>
    <message>
        <source>The unit at {cell} has no path, so it stays where it is.</source>
        <translation>Ruudussa {cell} olevalla yksiköllä ei ole reittiä, joten se pysyy paikallaan.</translation>
    </message>
    <message>
        <source>A unit waits while another has its next cell. On the move: {walking}; waiting: {waiting}; in a deadlock: {deadlocked}; arrived: {value}.</source>
        <translation>Yksikkö odottaa, kun sen seuraava ruutu on toisen hallussa. Liikkeellä: {walking}; odottaa: {waiting}; lukkiumassa: {deadlocked}; perillä: {value}.</translation>
    </message>
    <message>
        <source>A* crowd</source>
        <translation>A*-joukko</translation>
    </message>
    <message>
        <source>Each unit plans alone with A*, and stops and waits whenever another has its next cell. Planning grows with their number, and units that meet head on deadlock.</source>
        <translation>Kukin yksikkö suunnittelee yksin A*:llä ja pysähtyy odottamaan aina, kun sen seuraava ruutu on toisen hallussa. Suunnittelutyö kasvaa yksiköiden määrän mukana, ja vastakkain tulevat yksiköt joutuvat lukkiumaan.</translation>
    </message>
    <message>
        <source>The claims, the waiting and the replanning are designed here.</source>
        <translation>Varaukset, odottaminen ja uudelleensuunnittelu on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Replan</source>
        <translation>Uusi haku</translation>
    </message>
    <message>
        <source>After each second of waiting, a unit searches again with the claimed cells as walls.</source>
        <translation>Jokaisen odotetun sekunnin jälkeen yksikkö hakee uudelleen ja pitää varattuja ruutuja seininä.</translation>
    </message>
    <message>
        <source>build a field for each goal</source>
        <translation>rakenna kenttä joka maalille</translation>
    </message>
    <message>
        <source>aims where its arrow points</source>
        <translation>suuntaa nuolensa mukaan</translation>
    </message>
    <message>
        <source>steers away from neighbours</source>
        <translation>väistää naapureita</translation>
    </message>
    <message>
        <source>moves, pushing those it hits</source>
        <translation>liikkuu ja työntää osuessaan</translation>
    </message>
    <message>
        <source>slides along walls</source>
        <translation>liukuu seiniä pitkin</translation>
    </message>
    <message>
        <source>on edits, build the fields anew</source>
        <translation>muutoksista uudet kentät</translation>
    </message>
    <message>
        <source>One field leads all the units that share a goal, and they never change it. The arrows are those of the first unit&apos;s.</source>
        <translation>Yksi kenttä ohjaa kaikkia yksiköitä, joilla on sama maali, eivätkä ne koskaan muuta sitä. Nuolet ovat ensimmäisen yksikön kentästä.</translation>
    </message>
    <message>
        <source>The units follow the field, and push each other aside. On the move: {walking}; held up: {waiting}; arrived: {value}.</source>
        <translation>Yksiköt seuraavat kenttää ja työntävät toisiaan sivuun. Liikkeellä: {walking}; ruuhkassa: {waiting}; perillä: {value}.</translation>
    </message>
    <message>
        <source>Flow crowd</source>
        <translation>Flow Field -joukko</translation>
    </message>
    <message>
        <source>Units are discs that read the arrow under them, keep away from each other and push when they must. Planning costs the same for any number, but opposing groups can jam.</source>
        <translation>Yksiköt ovat kiekkoja, jotka lukevat allaan olevan nuolen, väistävät toisiaan ja työntävät tarvittaessa. Suunnittelutyö ei riipu niiden määrästä, mutta vastakkaiset ryhmät voivat juuttua.</translation>
    </message>
    <message>
        <source>All of the steering and pushing is designed here.</source>
        <translation>Ohjaus ja työntäminen on suunniteltu kokonaan tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Kenttä</translation>
    </message>
    <message>
        <source>A plain field covers the whole map for each goal, and its ways are the cheapest. Tiles and segments cover only the routes. Only segments heed the units&apos; sizes.</source>
        <translation>Tavallinen kenttä kattaa koko kartan kutakin maalia varten, ja sen reitit ovat halvimmat. Laatat ja segmentit kattavat vain reitit. Vain segmentit huomioivat yksiköiden koot.</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>laatat</translation>
    </message>
    <message>
        <source>plain field</source>
        <translation>tavallinen kenttä</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>segmentit</translation>
    </message>
    <message>
        <source>no plan within the budget</source>
        <translation>ei suunnitelmaa budjetin rajoissa</translation>
    </message>
    <message>
        <source>no plan for the rest</source>
        <translation>ei suunnitelmaa lopuille</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tahti</translation>
    </message>
    <message>
        <source>The tick at which the search last tried being there</source>
        <translation>Tahti, jolla haku viimeksi kokeili ruudussa olemista</translation>
    </message>
    <message>
        <source>Low risk</source>
        <translation>Pieni riski</translation>
    </message>
    <message>
        <source>Some risk</source>
        <translation>Kohtalainen riski</translation>
    </message>
    <message>
        <source>High risk</source>
        <translation>Suuri riski</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Käytävä</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>Ei suunnitelmaa</translation>
    </message>
    <message>
        <source>Planned route</source>
        <translation>Suunniteltu reitti</translation>
    </message>
    <message>
        <source>run HEHA*, and rate the clusters</source>
        <translation>aja HEHA* ja arvioi klusterit</translation>
    </message>
    <message>
        <source>each unit, the farthest first</source>
        <translation>joka yksikölle, kaukaisin ensin</translation>
    </message>
    <message>
        <source>search its corridor, in time</source>
        <translation>hae käytävästä, aika mukana</translation>
    </message>
    <message>
        <source>reserve its way and its goal</source>
        <translation>varaa sen reitti ja maali</translation>
    </message>
    <message>
        <source>failing twice, it stays put</source>
        <translation>2 epäonnistumista: jää paikalleen</translation>
    </message>
    <message>
        <source>all follow their plans</source>
        <translation>kaikki seuraavat suunnitelmaansa</translation>
    </message>
    <message>
        <source>The unit at {cell} is number {value} in the right of way. It reserves a cell for each tick, clear of all before it.</source>
        <translation>Ruudussa {cell} oleva yksikkö on etuajojärjestyksessä sijalla {value}. Se varaa ruudun joka tahdille ja väistää kaikkia edeltäjiään.</translation>
    </message>
    <message>
        <source>Random routes show where units are likely to meet: in busy clusters with few ways in. Routes pay more there.</source>
        <translation>Satunnaiset reitit näyttävät, missä yksiköt todennäköisesti kohtaavat: vilkkaissa klustereissa, joihin on vähän sisäänkäyntejä. Siellä kulkeminen maksaa enemmän.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riski</translation>
    </message>
    <message>
        <source>The unit with the longest route has the right of way, unless others have failed and been moved to the front. Restarts for that: {value}.</source>
        <translation>Etuajo-oikeus on yksiköllä, jolla on pisin reitti, ellei muita ole epäonnistumisen vuoksi siirretty kärkeen. Tästä johtuvia uusintoja: {value}.</translation>
    </message>
    <message>
        <source>The ringed unit could be at {cell} in {value} ticks. Try each move from there, and waiting, unless it is reserved.</source>
        <translation>Ympyröity yksikkö voisi olla ruudussa {cell} {value} tahdin kuluttua. Kokeillaan sieltä jokaista liikettä ja odottamista, ellei varaus estä.</translation>
    </message>
    <message>
        <source>The unit at {cell} has found no way, so it stays there, and the others plan round it.</source>
        <translation>Ruudussa {cell} oleva yksikkö ei löytänyt reittiä, joten se jää paikalleen ja muut suunnittelevat reittinsä sen ohi.</translation>
    </message>
    <message>
        <source>Another&apos;s route</source>
        <translation>Toisen reitti</translation>
    </message>
    <message>
        <source>Each unit does as it has reserved. On the move: {walking}; waiting: {waiting}; arrived: {value}.</source>
        <translation>Kukin yksikkö toimii varaustensa mukaan. Liikkeellä: {walking}; odottaa: {waiting}; perillä: {value}.</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Uusinnat</translation>
    </message>
    <message>
        <source>How often all the planning began again in another order</source>
        <translation>Montako kertaa koko suunnittelu aloitettiin alusta eri järjestyksessä</translation>
    </message>
    <message>
        <source>MA-HEHA*</source>
        <translation>MA-HEHA*</translation>
    </message>
    <message>
        <source>Units plan one after another through HEHA*&apos;s clusters, the farthest first, and reserve where they will be at each tick. They shun the clusters where meetings are likely.</source>
        <translation>Yksiköt suunnittelevat reittinsä HEHA*:n klusterien läpi yksi kerrallaan, kaukaisin ensin, ja varaavat paikkansa joka tahdille. Ne karttavat klustereita, joissa kohtaamiset ovat todennäköisiä.</translation>
    </message>
    <message>
        <source>The measure of risk and the reservations are designed here, and there is no pushing.</source>
        <translation>Riskin mittari ja varaukset on suunniteltu tätä sovellusta varten, eikä työntämistä ole.</translation>
    </message>
    <message>
        <source>The expansions after which one unit&apos;s search fails.</source>
        <translation>Laajennusten määrä, jonka jälkeen yhden yksikön haku epäonnistuu.</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>The cost from the cell to the goal</source>
        <translation>Hinta ruudusta maaliin</translation>
    </message>
    <message>
        <source>open the goal with D = 0</source>
        <translation>avaa maali arvolla D = 0</translation>
    </message>
    <message>
        <source>while cells are open</source>
        <translation>kun avoimia ruutuja on</translation>
    </message>
    <message>
        <source>settle the one with lowest D</source>
        <translation>ratkaise se, jolla on pienin D</translation>
    </message>
    <message>
        <source>if this way is cheaper</source>
        <translation>jos tämä reitti on halvempi</translation>
    </message>
    <message>
        <source>set its D and open it</source>
        <translation>aseta sen D ja avaa se</translation>
    </message>
    <message>
        <source>for each settled cell</source>
        <translation>kullekin ratkaistulle ruudulle</translation>
    </message>
    <message>
        <source>point to the lowest move + D</source>
        <translation>nuoli: pienin liike + D</translation>
    </message>
    <message>
        <source>point to the lowest D</source>
        <translation>nuoli: pienin D</translation>
    </message>
    <message>
        <source>follow the arrows</source>
        <translation>seuraa nuolia</translation>
    </message>
    <message>
        <source>The wave begins at the goal, {cell}, whose cost to the goal, D, is 0.</source>
        <translation>Aalto alkaa maalista {cell}, jonka hinta maaliin eli D on 0.</translation>
    </message>
    <message>
        <source>Settle {cell}: no open cell has a lower D, so its cheapest way to the goal costs {d}.</source>
        <translation>Ratkaistaan {cell}: millään avoimella ruudulla ei ole pienempää D:tä, joten sen halvin reitti maaliin maksaa {d}.</translation>
    </message>
    <message>
        <source>The wave reaches {cell}. Open it with D = {d}, the cost to the goal by way of {target}.</source>
        <translation>Aalto saavuttaa ruudun {cell}. Avataan se arvolla D = {d}, joka on hinta maaliin ruudun {target} kautta.</translation>
    </message>
    <message>
        <source>The way through {target} is cheaper: the D of {cell} falls from {was} to {d}.</source>
        <translation>Reitti ruudun {target} kautta on halvempi: ruudun {cell} D laskee arvosta {was} arvoon {d}.</translation>
    </message>
    <message>
        <source>{cell} already has D = {d}. The way through {target} would cost {offer}, which is no better.</source>
        <translation>Ruudulla {cell} on jo D = {d}. Reitti ruudun {target} kautta maksaisi {offer}, eikä se ole parempi.</translation>
    </message>
    <message>
        <source>{cell} is already settled, so it is left alone.</source>
        <translation>{cell} on jo ratkaistu, joten siihen ei kosketa.</translation>
    </message>
    <message>
        <source>Cost wave</source>
        <translation>Hinta-aalto</translation>
    </message>
    <message>
        <source>Point {cell} {towards}: the move to {target} plus its D of {value} is the cheapest way on.</source>
        <translation>Käännetään ruudun {cell} nuoli {towards}: liike ruutuun {target} ja sen D, {value}, ovat yhteensä halvin jatko.</translation>
    </message>
    <message>
        <source>Point {cell} {towards}: no neighbour has a lower D than {target}, at {value}.</source>
        <translation>Käännetään ruudun {cell} nuoli {towards}: naapureista pienin D, {value}, on ruudulla {target}.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Nuolet</translation>
    </message>
    <message>
        <source>Follow the arrows from the start. The path costs {value}, and any other unit can use the same arrows.</source>
        <translation>Seurataan nuolia lähdöstä. Reitti maksaa {value}, ja mikä tahansa muu yksikkö voi käyttää samoja nuolia.</translation>
    </message>
    <message>
        <source>The wave never reached the start, so it has no arrow and there is no path.</source>
        <translation>Aalto ei saavuttanut lähtöä, joten sillä ei ole nuolta eikä reittiä ole.</translation>
    </message>
    <message>
        <source>Flow field</source>
        <translation>Flow Field</translation>
    </message>
    <message>
        <source>Spreads costs from the goal over the whole map, then gives every cell an arrow. One field serves any number of units.</source>
        <translation>Levittää hinnat maalista koko kartalle ja antaa sitten joka ruudulle nuolen. Yksi kenttä riittää kuinka monelle yksikölle tahansa.</translation>
    </message>
    <message>
        <source>Games often point to the lowest neighbour. That ignores what the move there costs, so the path may not be the cheapest.</source>
        <translation>Peleissä nuoli osoittaa usein pienimmän arvon naapuriin. Silloin liikkeen hinta jää huomiotta, joten reitti ei välttämättä ole halvin.</translation>
    </message>
    <message>
        <source>to the cheapest way</source>
        <translation>halvimpaan suuntaan</translation>
    </message>
    <message>
        <source>to the lowest neighbour</source>
        <translation>pienimpään naapuriin</translation>
    </message>
    <message>
        <source>Fast marching</source>
        <translation>Fast marching</translation>
    </message>
    <message>
        <source>The wave begins at the goal, {cell}, with D = 0.</source>
        <translation>Aalto alkaa maalista {cell} arvolla D = 0.</translation>
    </message>
    <message>
        <source>Settle {cell}: no open cell has a lower D than its {d}.</source>
        <translation>Ratkaistaan {cell}: sen D on {d}, eikä millään avoimella ruudulla ole pienempää.</translation>
    </message>
    <message>
        <source>The wave reaches {cell}. Open it with D = {d}.</source>
        <translation>Aalto saavuttaa ruudun {cell}. Avataan se arvolla D = {d}.</translation>
    </message>
    <message>
        <source>{cell} now has settled neighbours across and down, so the front can cross it at a slant: its D falls to {d}.</source>
        <translation>Ruudulla {cell} on nyt ratkaistu naapuri sekä vaaka- että pystysuunnassa, joten rintama voi ylittää sen viistosti: sen D laskee arvoon {d}.</translation>
    </message>
    <message>
        <source>Segment {value}: a unit needs the way on, so integrate the next pieces of its route together.</source>
        <translation>Segmentti {value}: yksikkö tarvitsee jatkoa reitilleen, joten reitin seuraavat osat integroidaan yhdessä.</translation>
    </message>
    <message>
        <source>Sight wave</source>
        <translation>Näköaalto</translation>
    </message>
    <message>
        <source>{cell} is just beyond the segment&apos;s last window, so it begins at D = 0.</source>
        <translation>{cell} on heti segmentin viimeisen ikkunan takana, joten se alkaa arvosta D = 0.</translation>
    </message>
    <message>
        <source>Point {cell} down the slope of D: on each axis towards the lower neighbour, by as much as that is lower.</source>
        <translation>Käännetään ruudun {cell} nuoli D:n alamäkeen: kummallakin akselilla kohti pienemmän arvon naapuria, arvojen eron verran.</translation>
    </message>
    <message>
        <source>Cost to the segment&apos;s end</source>
        <translation>Hinta segmentin loppuun</translation>
    </message>
    <message>
        <source>build the graph of portals</source>
        <translation>rakenna portaaligraafi</translation>
    </message>
    <message>
        <source>The map has sectors, joined by portals at their windows, just as for flow field tiles.</source>
        <translation>Kartta on jaettu sektoreihin, joita niiden ikkunoissa olevat portaalit yhdistävät, aivan kuten Flow Field -laatoissa.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graafi</translation>
    </message>
    <message>
        <source>when a unit needs a segment</source>
        <translation>kun yksikkö tarvitsee segmentin</translation>
    </message>
    <message>
        <source>flag the cells that see the goal</source>
        <translation>merkitse maalin näkevät ruudut</translation>
    </message>
    <message>
        <source>march a front over the rest</source>
        <translation>kuljeta rintama muiden yli</translation>
    </message>
    <message>
        <source>point down the slope</source>
        <translation>käännä nuolet alamäkeen</translation>
    </message>
    <message>
        <source>extend it for small units</source>
        <translation>jatka sitä pienille yksiköille</translation>
    </message>
    <message>
        <source>each tick, steer to the slots</source>
        <translation>joka tahti: ohjaa paikoille</translation>
    </message>
    <message>
        <source>each tick, steer by the field</source>
        <translation>joka tahti: ohjaa kentän mukaan</translation>
    </message>
    <message>
        <source>on edits, redo dirty sectors</source>
        <translation>päivitä muuttuneet sektorit</translation>
    </message>
    <message>
        <source>That was the ground that large units fit. The wave goes on into the cells that only small ones do, and changes no value that it has set.</source>
        <translation>Tämä oli alue, jolle suuret yksiköt mahtuvat. Aalto jatkaa ruutuihin, joihin vain pienet mahtuvat, eikä muuta jo asettamiaan arvoja.</translation>
    </message>
    <message>
        <source>Extended flow</source>
        <translation>Jatkettu virtaus</translation>
    </message>
    <message>
        <source>The unit steers by the arrow under it.</source>
        <translation>Yksikkö ohjautuu allaan olevan nuolen mukaan.</translation>
    </message>
    <message>
        <source>The leader follows the field. A member seeks its slot if it sees it, and follows the field if not. Arrived: {value}.</source>
        <translation>Johtaja seuraa kenttää. Jäsen hakeutuu paikalleen, jos näkee sen, ja seuraa muuten kenttää. Perillä: {value}.</translation>
    </message>
    <message>
        <source>Each unit steers by the arrow under it, and keeps away from the others. Arrived: {value}.</source>
        <translation>Kukin yksikkö ohjautuu allaan olevan nuolen mukaan ja väistää muita. Perillä: {value}.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentit</translation>
    </message>
    <message>
        <source>Segments integrated</source>
        <translation>Integroidut segmentit</translation>
    </message>
    <message>
        <source>Segmented flow</source>
        <translation>Segmentoitu Flow Field</translation>
    </message>
    <message>
        <source>The pathfinder of Age of Empires IV. Fast marching gives arrows at any angle, in overlapping segments that are built just ahead of the group. Units of mixed sizes share one route, in formation.</source>
        <translation>Age of Empires IV:n reitinhaku. Fast marching -menetelmä antaa nuolet vapaassa kulmassa, limittäisinä segmentteinä, jotka rakennetaan juuri ryhmän edelle. Erikokoiset yksiköt kulkevat samaa reittiä muodostelmassa.</translation>
    </message>
    <message>
        <source>Only summaries of the talk were available. The length of a segment, the formation&apos;s shape and all of the steering are designed here.</source>
        <translation>Esitelmästä oli saatavilla vain tiivistelmiä. Segmentin pituus, muodostelman muoto ja kaikki ohjaus on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmentti</translation>
    </message>
    <message>
        <source>How much is integrated at once. The whole route gives the best way, but little to reuse. A single tile is cheap, but kinked.</source>
        <translation>Kuinka paljon integroidaan kerralla. Koko reitti antaa parhaan tuloksen, mutta vähän uudelleenkäytettävää. Yksi laatta on halpa, mutta tekee reittiin mutkia.</translation>
    </message>
    <message>
        <source>three pieces</source>
        <translation>kolme osaa</translation>
    </message>
    <message>
        <source>whole route</source>
        <translation>koko reitti</translation>
    </message>
    <message>
        <source>single tile</source>
        <translation>yksi laatta</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Muodostelma</translation>
    </message>
    <message>
        <source>The units of a group that share a goal keep to slots around a virtual leader.</source>
        <translation>Ryhmän yksiköt, joilla on sama maali, pysyvät omilla paikoillaan virtuaalisen johtajan ympärillä.</translation>
    </message>
    <message>
        <source>Cost to the tile&apos;s end</source>
        <translation>Hinta laatan loppuun</translation>
    </message>
    <message>
        <source>for each sector, from the goal</source>
        <translation>joka sektorille maalista alkaen</translation>
    </message>
    <message>
        <source>draw a line from each corner</source>
        <translation>vedä linja joka kulmasta</translation>
    </message>
    <message>
        <source>spread costs over the rest</source>
        <translation>levitä hinnat muihin ruutuihin</translation>
    </message>
    <message>
        <source>point the arrows; cache it all</source>
        <translation>aseta nuolet; vie välimuistiin</translation>
    </message>
    <message>
        <source>each tick, follow an arrow</source>
        <translation>joka tahti: seuraa nuolta</translation>
    </message>
    <message>
        <source>The waves begin at the goal, {cell}, whose cost to the goal, D, is 0.</source>
        <translation>Aallot alkavat maalista {cell}, jonka hinta maaliin eli D on 0.</translation>
    </message>
    <message>
        <source>Settle {cell}: no open cell of this sector has a lower D than its {d}.</source>
        <translation>Ratkaistaan {cell}: sen D on {d}, eikä millään tämän sektorin avoimella ruudulla ole pienempää.</translation>
    </message>
    <message>
        <source>The wave reaches {cell}. Open it with D = {d}, by way of {target}.</source>
        <translation>Aalto saavuttaa ruudun {cell}. Avataan se arvolla D = {d} ruudun {target} kautta.</translation>
    </message>
    <message>
        <source>The way through {target} is cheaper: the D of {cell} falls to {d}.</source>
        <translation>Reitti ruudun {target} kautta on halvempi: ruudun {cell} D laskee arvoon {d}.</translation>
    </message>
    <message>
        <source>{cell} already has D = {d}, and the way through {target} is no better.</source>
        <translation>Ruudulla {cell} on jo D = {d}, eikä reitti ruudun {target} kautta ole parempi.</translation>
    </message>
    <message>
        <source>Job {value}: integrate the sector from {cell} to {target}. Of those left, its way out is nearest to the goal.</source>
        <translation>Työ {value}: integroidaan sektori ruudusta {cell} ruutuun {target}. Sen uloskäynti on jäljellä olevista lähimpänä maalia.</translation>
    </message>
    <message>
        <source>Carry the cost over the border: {cell} gets D = {d} from {target}.</source>
        <translation>Siirretään hinta rajan yli: {cell} saa arvon D = {d} ruudusta {target}.</translation>
    </message>
    <message>
        <source>The window&apos;s cell {cell} begins at D = 0, so this tile serves any goal that lies beyond {target}.</source>
        <translation>Ikkunan ruutu {cell} alkaa arvosta D = 0, joten tämä laatta kelpaa mille tahansa maalille, joka on ruudun {target} takana.</translation>
    </message>
    <message>
        <source>No Bresenham line stopped the wave before {cell}, but the exact test finds that it does not see the goal.</source>
        <translation>Mikään Bresenhamin linja ei pysäyttänyt aaltoa ennen ruutua {cell}, mutta tarkan testin mukaan ruudusta ei näy maaliin.</translation>
    </message>
    <message>
        <source>The line from the goal grazes a corner here. Draw it on from {cell} by Bresenham&apos;s method: its cells stop the sight wave.</source>
        <translation>Maalista lähtevä linja hipoo tässä kulmaa. Jatketaan sitä ruudusta {cell} Bresenhamin menetelmällä: sen ruudut pysäyttävät näköaallon.</translation>
    </message>
    <message>
        <source>A corner&apos;s line comes over the border at {cell}. Draw it on through this sector.</source>
        <translation>Kulman linja ylittää rajan ruudussa {cell}. Jatketaan sitä tämän sektorin läpi.</translation>
    </message>
    <message>
        <source>The request is ready, and is cached under the id {value}. Sectors off its routes stay empty.</source>
        <translation>Pyyntö on valmis ja tallennetaan välimuistiin tunnuksella {value}. Sen reittien ulkopuoliset sektorit jäävät tyhjiksi.</translation>
    </message>
    <message>
        <source>The tile is ready, and is cached under the id {value}, for any route that leaves by its window.</source>
        <translation>Laatta on valmis ja tallennetaan välimuistiin tunnuksella {value} kaikille reiteille, jotka poistuvat sen ikkunasta.</translation>
    </message>
    <message>
        <source>From {cell} the goal is in sight. A unit that heads straight for it from there pays {value} in all.</source>
        <translation>Ruudusta {cell} näkyy maali. Yksikkö, joka suuntaa sieltä suoraan maaliin, maksaa yhteensä {value}.</translation>
    </message>
    <message>
        <source>Each unit takes the arrow under it. Arrived so far: {value}.</source>
        <translation>Kukin yksikkö seuraa allaan olevaa nuolta. Perillä tähän mennessä: {value}.</translation>
    </message>
    <message>
        <source>The unit takes the arrow under it.</source>
        <translation>Yksikkö seuraa allaan olevaa nuolta.</translation>
    </message>
    <message>
        <source>The way along the arrows costs {value}. The portals chose its sectors, so a cheaper one may pass elsewhere.</source>
        <translation>Reitti nuolia pitkin maksaa {value}. Sen sektorit valittiin portaalien perusteella, joten muualla voi kulkea halvempi.</translation>
    </message>
    <message>
        <source>Flow field tiles</source>
        <translation>Flow Field -laatat</translation>
    </message>
    <message>
        <source>The pathfinder of Supreme Commander 2. It searches a graph of portals between sectors, and builds a flow field only in the sectors on the way. Cells that see the goal need no arrow.</source>
        <translation>Supreme Commander 2:n reitinhaku. Hakee sektorien välisessä portaaligraafissa ja rakentaa virtauskentän vain matkan varren sektoreihin. Maalin näkevät ruudut eivät tarvitse nuolta.</translation>
    </message>
    <message>
        <source>Emerson spreads costs over four neighbours. The Dijkstra waves, the exact sight test and the precise rule for corners are designed here.</source>
        <translation>Emerson levittää hinnat neljään naapuriin. Dijkstra-aallot, tarkka näkölinjatesti ja kulmien täsmällinen sääntö on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Yhdistäminen</translation>
    </message>
    <message>
        <source>A later source&apos;s search stops at the first portal of an earlier route. That saves work and keeps a group together, but may lengthen the way.</source>
        <translation>Myöhemmän lähtöpisteen haku pysähtyy ensimmäiseen aiemman reitin portaaliin. Se säästää työtä ja pitää ryhmän koossa, mutta voi pidentää matkaa.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Välimuisti</translation>
    </message>
    <message>
        <source>Costs that are carried from tile to tile make a smooth field, which is cached whole. Tiles that begin at 0 in their windows have kinks, but other goals can share them.</source>
        <translation>Laatasta toiseen siirretyistä hinnoista syntyy sileä kenttä, joka tallennetaan välimuistiin kokonaisena. Laatoissa, joiden ikkunat alkavat nollasta, on mutkia, mutta ne kelpaavat muillekin maaleille.</translation>
    </message>
    <message>
        <source>carried costs</source>
        <translation>siirretyt hinnat</translation>
    </message>
    <message>
        <source>shared tiles</source>
        <translation>jaetut laatat</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>Välimuistin koko</translation>
    </message>
    <message>
        <source>In tiles. What was used least recently goes first, and the latest always stays.</source>
        <translation>Laattoina. Pisimpään käyttämättä ollut poistuu ensin, ja uusin säilyy aina.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Laatat</translation>
    </message>
    <message>
        <source>Jobs integrated: one for each way out of a sector that a route takes</source>
        <translation>Integroidut työt: yksi kutakin reitin käyttämää sektorin uloskäyntiä kohti</translation>
    </message>
    <message>
        <source>Cells integrated</source>
        <translation>Integroidut ruudut</translation>
    </message>
    <message>
        <source>The expansions that were not portals</source>
        <translation>Muut kuin portaalien laajennukset</translation>
    </message>
    <message>
        <source>Cost by sight</source>
        <translation>Hinta oikaisten</translation>
    </message>
    <message>
        <source>Of the path that goes straight once it sees the goal</source>
        <translation>Sen reitin hinta, joka kulkee suoraan maaliin heti nähtyään sen</translation>
    </message>
    <message>
        <source>In clear sectors</source>
        <translation>Tyhjissä sektoreissa</translation>
    </message>
    <message>
        <source>The share of the free cells in sectors that are all plain ground</source>
        <translation>Osuus vapaista ruuduista, joka on pelkkää tavallista maata sisältävissä sektoreissa</translation>
    </message>
    <message>
        <source>All open lists</source>
        <translation>Kaikki avoimet listat</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>The least that the way from this border cell can cost</source>
        <translation>Pienin mahdollinen hinta reitille tästä rajaruudusta</translation>
    </message>
    <message>
        <source>Blocks at work</source>
        <translation>Työssä olevat lohkot</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Lohko</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Työssä</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Viesti</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Karsittu</translation>
    </message>
    <message>
        <source>Rank of exit</source>
        <translation>Uloskäynnin arvo</translation>
    </message>
    <message>
        <source>cut the map into blocks</source>
        <translation>jaa kartta lohkoihin</translation>
    </message>
    <message>
        <source>rank the exits from the goal</source>
        <translation>arvota uloskäynnit maalista</translation>
    </message>
    <message>
        <source>If no block had a wall inside it, the way from {cell} to the goal would cost {value}.</source>
        <translation>Jos minkään lohkon sisällä ei olisi seiniä, reitti ruudusta {cell} maaliin maksaisi {value}.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Arvotus</translation>
    </message>
    <message>
        <source>open the start in its block</source>
        <translation>avaa lähtö sen lohkossa</translation>
    </message>
    <message>
        <source>while some f beats the best path</source>
        <translation>kun jokin f alittaa parhaan</translation>
    </message>
    <message>
        <source>each block near the lowest f</source>
        <translation>kukin lohko, jolla lähes pienin f</translation>
    </message>
    <message>
        <source>expands its best cell</source>
        <translation>laajentaa parhaan ruutunsa</translation>
    </message>
    <message>
        <source>sends what crosses its border</source>
        <translation>lähettää rajansa ylittävät</translation>
    </message>
    <message>
        <source>return the path, if any</source>
        <translation>palauta reitti, jos löytyi</translation>
    </message>
    <message>
        <source>Cut the map into {value} blocks. Each has an owner, who knows only its cells and the moves out of it.</source>
        <translation>Jaetaan kartta {value} lohkoon. Kullakin on omistaja, joka tuntee vain lohkon ruudut ja siitä ulos vievät liikkeet.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Lohkot</translation>
    </message>
    <message>
        <source>The start&apos;s block begins. The others wait for their first message.</source>
        <translation>Lähdön lohko aloittaa. Muut odottavat ensimmäistä viestiään.</translation>
    </message>
    <message>
        <source>A round: each block whose best f is near the lowest expands one cell, all at once. Blocks at work: {value}.</source>
        <translation>Kierros: kaikki lohkot, joiden paras f on lähellä pienintä, laajentavat samanaikaisesti yhden ruudun. Lohkoja työssä: {value}.</translation>
    </message>
    <message>
        <source>A block takes its best cell, {cell}, with f = {f}.</source>
        <translation>Lohko ottaa parhaan ruutunsa {cell}, jonka f = {f}.</translation>
    </message>
    <message>
        <source>The goal&apos;s block takes the goal: a path costs {g}. The blocks that might beat that go on.</source>
        <translation>Maalin lohko ottaa maalin: reitti maksaa {g}. Lohkot, jotka voivat vielä alittaa sen, jatkavat.</translation>
    </message>
    <message>
        <source>Open {cell} with g = {g}. By its block&apos;s best exit, h = {h}.</source>
        <translation>Avataan {cell} arvolla g = {g}. Sen lohkon parhaan uloskäynnin mukaan h = {h}.</translation>
    </message>
    <message>
        <source>{cell} is in another block, so send its owner a message: a way through {target} costs {value}.</source>
        <translation>{cell} on toisessa lohkossa, joten sen omistajalle lähetetään viesti: reitti ruudun {target} kautta maksaa {value}.</translation>
    </message>
    <message>
        <source>No block can beat the best path. Follow its parents back across the blocks: it costs {value}.</source>
        <translation>Mikään lohko ei voi alittaa parhaan reitin hintaa. Seurataan vanhempia taaksepäin lohkosta toiseen: reitti maksaa {value}.</translation>
    </message>
    <message>
        <source>DEC-A*</source>
        <translation>DEC-A*</translation>
    </message>
    <message>
        <source>Gives each block of the map a searcher of its own, and they work side by side and pass messages. It expands more than A*, in fewer rounds.</source>
        <translation>Antaa kartan jokaiselle lohkolle oman hakijan. Hakijat toimivat rinnakkain ja välittävät viestejä. Laajentaa enemmän kuin A*, mutta vähemmillä kierroksilla.</translation>
    </message>
    <message>
        <source>The rounds and both versions&apos; heuristics are designed here. One thread plays all the blocks.</source>
        <translation>Kierrokset ja kummankin version heuristiikat on suunniteltu tätä sovellusta varten. Yksi säie hoitaa kaikki lohkot.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versio</translation>
    </message>
    <message>
        <source>The first estimates the way from an exit as the crow flies. The second ranks all the exits first, by a search from the goal.</source>
        <translation>Ensimmäinen arvioi matkan uloskäynniltä linnuntietä. Toinen arvottaa ensin kaikki uloskäynnit maalista alkavalla haulla.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>The side of a block, in cells.</source>
        <translation>Lohkon sivun pituus ruutuina.</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Liikkumavara</translation>
    </message>
    <message>
        <source>A block works in a round if its best f is within this of the lowest. With 0 they nearly take turns.</source>
        <translation>Lohko työskentelee kierroksella, jos sen paras f on enintään tämän verran pienintä suurempi. Arvolla 0 lohkot toimivat lähes vuorotellen.</translation>
    </message>
    <message>
        <source>The time that it would take if each block had a processor, in expansions</source>
        <translation>Kesto laajennuksina, jos jokaisella lohkolla olisi oma suoritin</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Viestit</translation>
    </message>
    <message>
        <source>Ways that one block told another of</source>
        <translation>Reitit, joista lohko kertoi toiselle</translation>
    </message>
    <message>
        <source>Fitness: lower is better, A* has 1</source>
        <translation>Kelpoisuus: pienempi on parempi, A*:llä 1</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Sukupolvi</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Kelpoisuus</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Painot</translation>
    </message>
    <message>
        <source>breed a heuristic for each</source>
        <translation>jalosta kullekin heuristiikka</translation>
    </message>
    <message>
        <source>Bred on eight queries, this cluster&apos;s heuristic has a fitness of {value}. The bars are its weights of the Manhattan, octile, Euclidean and Chebyshev distances.</source>
        <translation>Tämän klusterin heuristiikka jalostettiin kahdeksalla kyselyllä, ja sen kelpoisuus on {value}. Pylväät ovat sen painot Manhattan-, oktiili-, euklidiselle ja Tšebyšovin etäisyydelle.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evoluutio</translation>
    </message>
    <message>
        <source>HEHA*</source>
        <translation>HEHA*</translation>
    </message>
    <message>
        <source>HPA* with a heuristic of its own in each cluster, which a genetic algorithm has bred. Its legs expand fewer cells, and can cost a little more.</source>
        <translation>HPA*, jossa jokaisella klusterilla on oma, geneettisellä algoritmilla jalostettu heuristiikka. Reitin osuuksilla laajennetaan vähemmän ruutuja, mutta ne voivat maksaa hieman enemmän.</translation>
    </message>
    <message>
        <source>The genome, the fitness and the breeding are designed here.</source>
        <translation>Genomi, kelpoisuus ja jalostus on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Opetetuilla</translation>
    </message>
    <message>
        <source>The heuristics&apos; mean fitness on the queries that they were bred on, against plain A*&apos;s</source>
        <translation>Heuristiikkojen keskimääräinen kelpoisuus jalostuksessa käytetyillä kyselyillä tavalliseen A*:een verrattuna</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Uusilla</translation>
    </message>
    <message>
        <source>The heuristics&apos; mean fitness on other queries, against plain A*&apos;s. Lower is better.</source>
        <translation>Heuristiikkojen keskimääräinen kelpoisuus muilla kyselyillä tavalliseen A*:een verrattuna. Pienempi on parempi.</translation>
    </message>
    <message>
        <source>Score by k: the lowest wins</source>
        <translation>Pisteet k:n mukaan: pienin voittaa</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>merge the closest groups</source>
        <translation>yhdistä lähimmät ryhmät</translation>
    </message>
    <message>
        <source>Each wall began as a group, and the two closest are merged again and again. Now {value} are left.</source>
        <translation>Jokainen seinä oli aluksi oma ryhmänsä, ja kaksi lähintä yhdistetään yhä uudelleen. Nyt jäljellä on {value}.</translation>
    </message>
    <message>
        <source>for each k, from k groups</source>
        <translation>kullekin k:lle, k ryhmästä</translation>
    </message>
    <message>
        <source>Try k = {value}. Its first centres are those of the groups, when there were so many.</source>
        <translation>Kokeillaan arvoa k = {value}. Ensimmäiset keskipisteet saadaan ryhmistä siltä hetkeltä, jolloin niitä oli näin monta.</translation>
    </message>
    <message>
        <source>score the clusters</source>
        <translation>pisteytä klusterit</translation>
    </message>
    <message>
        <source>These clusters score {value}. The tighter and the further apart they are, and the less free ground their boxes take, the lower that is.</source>
        <translation>Näiden klusterien pistemäärä on {value}. Se on sitä pienempi, mitä tiiviimpiä ja kauempana toisistaan ne ovat ja mitä vähemmän vapaata maata niiden laatikot vievät.</translation>
    </message>
    <message>
        <source>keep the lowest score</source>
        <translation>valitse pienin pistemäärä</translation>
    </message>
    <message>
        <source>The lowest score is that of k = {value}, so its clusters are kept.</source>
        <translation>Pistemäärä on pienin, kun k = {value}, joten sen klusterit pidetään.</translation>
    </message>
    <message>
        <source>HKMA</source>
        <translation>HKMA</translation>
    </message>
    <message>
        <source>KM-A* without chance: merging the walls gives the first centres, and a score chooses the number of clusters.</source>
        <translation>KM-A* ilman sattumaa: ensimmäiset keskipisteet saadaan seiniä yhdistämällä, ja klusterien määrä valitaan pisteytyksellä.</translation>
    </message>
    <message>
        <source>The linkage, the regions, and the factor that strengthens the Davies–Bouldin index are designed here.</source>
        <translation>Yhdistämissääntö, alueet ja Daviesin–Bouldinin indeksiä vahvistava kerroin on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Most clusters</source>
        <translation>Klustereita enintään</translation>
    </message>
    <message>
        <source>Each k from 2 up to this is tried.</source>
        <translation>Jokaista k:n arvoa kokeillaan kahdesta tähän asti.</translation>
    </message>
    <message>
        <source>Weight of boxes</source>
        <translation>Laatikoiden paino</translation>
    </message>
    <message>
        <source>The Davies–Bouldin index is multiplied by 1, plus this times the share of the free cells that lie in boxes.</source>
        <translation>Daviesin–Bouldinin indeksin kerroin on 1 + tämä paino × laatikoissa olevien osuus vapaista ruuduista.</translation>
    </message>
    <message>
        <source>The number of clusters that it chose</source>
        <translation>Algoritmin valitsema klusterien määrä</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Ryhmä</translation>
    </message>
    <message>
        <source>group them, 4 × 4, and again</source>
        <translation>ryhmitä ne 4 × 4, ja toista</translation>
    </message>
    <message>
        <source>Add a level of groups, {value} cells wide. It keeps only the transitions on their borders, joined by searches of the level below.</source>
        <translation>Lisää taso, jonka ryhmät ovat {value} ruutua leveitä. Se säilyttää vain ryhmien rajoilla olevat siirtymät ja yhdistää ne alemman tason hauilla.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Taso</translation>
    </message>
    <message>
        <source>HPA*</source>
        <translation>HPA*</translation>
    </message>
    <message>
        <source>Searches a small graph of the gaps between clusters, and then each leg of that route within its cluster. Long paths come far quicker than by A*, and a little dearer.</source>
        <translation>Hakee reitin ensin klusterien välisten aukkojen pienestä graafista ja sitten sen jokaisen osuuden oman klusterinsa sisältä. Pitkät reitit löytyvät paljon nopeammin kuin A*:llä, mutta ovat hieman kalliimpia.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Tasot</translation>
    </message>
    <message>
        <source>Each further level groups 4 × 4 of the one below. The path costs the same before smoothing, and long searches are quicker.</source>
        <translation>Jokainen lisätaso kokoaa ryhmäksi 4 × 4 alemman tason osaa. Reitin hinta ennen silotusta ei muutu, ja pitkät haut nopeutuvat.</translation>
    </message>
    <message>
        <source>Wide gap</source>
        <translation>Leveä aukko</translation>
    </message>
    <message>
        <source>A gap at least this wide gets a transition at each end, and a narrower one in its middle. With 0, every cell of it is one.</source>
        <translation>Vähintään näin leveä aukko saa siirtymän kumpaankin päähänsä, kapeampi keskelle. Arvolla 0 aukon jokainen ruutu on siirtymä.</translation>
    </message>
    <message>
        <source>take k random walls as centres</source>
        <translation>arvo keskipisteiksi k seinää</translation>
    </message>
    <message>
        <source>The scene&apos;s seed picks {value} of the walls as centres, and each wall joins the nearest.</source>
        <translation>Tilanteen siemen valitsee keskipisteiksi {value} seinää, ja jokainen seinä liittyy lähimpään keskipisteeseen.</translation>
    </message>
    <message>
        <source>KM-A*</source>
        <translation>KM-A*</translation>
    </message>
    <message>
        <source>Clusters the walls by k-means, so that cluttered ground is set apart from open ground, and searches those regions as HPA* does. Its result depends on the seed.</source>
        <translation>Klusteroi seinät k-means-menetelmällä, jolloin esteinen maa erottuu avoimesta, ja hakee näillä alueilla kuten HPA*. Tulos riippuu siemenestä.</translation>
    </message>
    <message>
        <source>The regions and their transitions are designed here.</source>
        <translation>Alueet ja niiden siirtymät on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>The k of k-means. The scene&apos;s seed chooses their first centres.</source>
        <translation>K-means-menetelmän k. Tilanteen siemen valitsee ensimmäiset keskipisteet.</translation>
    </message>
    <message>
        <source>cut the map into regions</source>
        <translation>jaa kartta alueiksi</translation>
    </message>
    <message>
        <source>search back from the goal&apos;s</source>
        <translation>hae taaksepäin maalialueelta</translation>
    </message>
    <message>
        <source>give each region a subgoal</source>
        <translation>anna joka alueelle välietappi</translation>
    </message>
    <message>
        <source>each tick</source>
        <translation>joka tahdilla</translation>
    </message>
    <message>
        <source>at a subgoal, look up the next</source>
        <translation>välietapilla katso seuraava</translation>
    </message>
    <message>
        <source>Cut the map into blocks. The cells that are joined within one make a region. Regions: {value}.</source>
        <translation>Jaa kartta lohkoiksi. Lohkon sisällä toisiinsa yhteydessä olevat ruudut muodostavat alueen. Alueita: {value}.</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Esiprosessointi</translation>
    </message>
    <message>
        <source>Run Dijkstra backwards from {cell}, the middle of the goal&apos;s region. Cells expanded: {value}.</source>
        <translation>Aja Dijkstra taaksepäin ruudusta {cell}, joka on maalin alueen keskellä. Laajennettuja ruutuja: {value}.</translation>
    </message>
    <message>
        <source>The best way from {target}, the middle of a region, leaves it for {cell}. That is the region&apos;s subgoal.</source>
        <translation>Paras reitti alueen keskiruudusta {target} poistuu alueelta ruutuun {cell}. Se on alueen välietappi.</translation>
    </message>
    <message>
        <source>The region of {cell} has {target} as its subgoal. The unit heads there, with fresh estimates.</source>
        <translation>Ruudun {cell} alueen välietappi on {target}. Yksikkö suuntaa sinne uusin arvioin.</translation>
    </message>
    <message>
        <source>{cell} is in the goal&apos;s region, so the unit heads for the goal itself.</source>
        <translation>Ruutu {cell} on maalin alueella, joten yksikkö suuntaa suoraan maaliin.</translation>
    </message>
    <message>
        <source>The subgoals have led back to a region that the unit has been in. From now on it heads for the goal itself.</source>
        <translation>Välietapit ovat johtaneet takaisin alueelle, jolla yksikkö on jo käynyt. Tästä lähtien se suuntaa suoraan maaliin.</translation>
    </message>
    <message>
        <source>Middle to subgoal</source>
        <translation>Keskeltä välietapille</translation>
    </message>
    <message>
        <source>on edits, preprocess again</source>
        <translation>muutos: esiprosessoi uudelleen</translation>
    </message>
    <message>
        <source>D LRTA*</source>
        <translation>D LRTA*</translation>
    </message>
    <message>
        <source>LRTA* that heads for nearby subgoals from a table, where its estimate seldom misleads it. The table is made before the walk.</source>
        <translation>LRTA*, joka suuntaa taulukosta saatuihin läheisiin välietappeihin, jolloin arvio johtaa sitä harvoin harhaan. Taulukko laaditaan ennen liikkeelle lähtöä.</translation>
    </message>
    <message>
        <source>Regions are cut from square blocks, the lookahead is one move, and the table is made for the goal&apos;s region alone.</source>
        <translation>Alueet leikataan neliölohkoista, ennakointi on yksi siirto, ja taulukko laaditaan vain maalin alueelle.</translation>
    </message>
    <message>
        <source>The side of a block, in cells. Small ones leave less to learn, and make the table larger.</source>
        <translation>Lohkon sivu ruutuina. Pienet lohkot jättävät vähemmän opittavaa, mutta kasvattavat taulukkoa.</translation>
    </message>
    <message>
        <source>store random paths as records</source>
        <translation>tee satunnaisreiteistä tietueet</translation>
    </message>
    <message>
        <source>if the goal can be climbed to, go</source>
        <translation>kiipeä maaliin, jos voit</translation>
    </message>
    <message>
        <source>else try the nearest records</source>
        <translation>muuten koeta lähimpiä tietueita</translation>
    </message>
    <message>
        <source>climb through one that fits</source>
        <translation>kiipeä sopivaa pitkin</translation>
    </message>
    <message>
        <source>if none does, for a while</source>
        <translation>jos mikään ei sovi, jonkin aikaa</translation>
    </message>
    <message>
        <source>Before anybody walks, A* solves {value} random queries. They serve every unit on this map.</source>
        <translation>Ennen kuin kukaan liikkuu, A* ratkaisee {value} satunnaista kyselyä. Ne palvelevat kaikkia tämän kartan yksiköitä.</translation>
    </message>
    <message>
        <source>Of the path from {cell}, keep {value} cells: each can be reached from the one before by climbing, with no search.</source>
        <translation>Säilytä ruudusta {cell} alkavasta reitistä {value} ruutua: kuhunkin pääsee edellisestä kiipeämällä, ilman hakua.</translation>
    </message>
    <message>
        <source>Check whether moves that each lower the estimate lead from {cell} to the goal.</source>
        <translation>Tarkista, pääseekö ruudusta {cell} maaliin siirroilla, joista jokainen pienentää arviota.</translation>
    </message>
    <message>
        <source>Try the record from {cell}, whose ends are within {value} of the unit and the goal. Both gaps must be climbed.</source>
        <translation>Kokeile ruudusta {cell} alkavaa tietuetta, jonka päiden etäisyys yksiköstä ja maalista on enintään {value}. Molemmat välit on kiivettävä.</translation>
    </message>
    <message>
        <source>The climb from {cell} arrives.</source>
        <translation>Kiipeäminen ruudusta {cell} vie perille.</translation>
    </message>
    <message>
        <source>The climb from {cell} gets stuck, or takes too long.</source>
        <translation>Kiipeäminen ruudusta {cell} juuttuu tai kestää liian kauan.</translation>
    </message>
    <message>
        <source>That record fits. Its cells become the unit&apos;s subgoals.</source>
        <translation>Tämä tietue sopii. Sen ruuduista tulee yksikön välietapit.</translation>
    </message>
    <message>
        <source>No record fits, so the unit walks by LRTA* from {cell}.</source>
        <translation>Mikään tietue ei sovi, joten yksikkö kulkee ruudusta {cell} LRTA*:n avulla.</translation>
    </message>
    <message>
        <source>The unit climbs from {cell} to its next subgoal, with no search.</source>
        <translation>Yksikkö kiipeää ruudusta {cell} seuraavalle välietapilleen ilman hakua.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Tietueet</translation>
    </message>
    <message>
        <source>Record tried</source>
        <translation>Kokeiltu tietue</translation>
    </message>
    <message>
        <source>Climb passes</source>
        <translation>Kiipeäminen onnistuu</translation>
    </message>
    <message>
        <source>Climb fails</source>
        <translation>Kiipeäminen ei onnistu</translation>
    </message>
    <message>
        <source>The units move, and pass through each other. Arrived: {value}.</source>
        <translation>Yksiköt liikkuvat ja kulkevat toistensa läpi. Perillä: {value}.</translation>
    </message>
    <message>
        <source>kNN LRTA*</source>
        <translation>kNN LRTA*</translation>
    </message>
    <message>
        <source>Follows the stored path that is most like its own query, by hill climbing alone. Many units share the one database, and pass through each other.</source>
        <translation>Seuraa pelkällä mäenkiipeämisellä sitä tallennettua reittiä, joka muistuttaa eniten sen omaa kyselyä. Monta yksikköä käyttää samaa tietokantaa, ja ne kulkevat toistensa läpi.</translation>
    </message>
    <message>
        <source>How many random paths are stored, though at most one for every four cells. The scene&apos;s seed chooses them.</source>
        <translation>Montako satunnaista reittiä tallennetaan, kuitenkin enintään yksi neljää ruutua kohti. Tilanteen siemen valitsee ne.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Ehdokkaat</translation>
    </message>
    <message>
        <source>How many of the nearest records are tried.</source>
        <translation>Montako lähintä tietuetta kokeillaan.</translation>
    </message>
    <message>
        <source>Longest climb</source>
        <translation>Pisin kiipeäminen</translation>
    </message>
    <message>
        <source>A check fails after this many moves.</source>
        <translation>Tarkistus epäonnistuu näin monen siirron jälkeen.</translation>
    </message>
    <message>
        <source>forget h only if a way opens</source>
        <translation>unohda h vain, jos tie aukeaa</translation>
    </message>
    <message>
        <source>LRTA*</source>
        <translation>LRTA*</translation>
    </message>
    <message>
        <source>Looks one move ahead, and raises the estimate of the cell that it leaves. In a dead end it shuffles about until the values there push it out.</source>
        <translation>Katsoo yhden siirron eteenpäin ja korottaa sen ruudun arviota, josta lähtee. Umpikujassa se kulkee edestakaisin, kunnes kasvaneet arvot työntävät sen ulos.</translation>
    </message>
    <message>
        <source>f̂</source>
        <translation>f̂</translation>
    </message>
    <message>
        <source>f, plus what h is expected to fall short by</source>
        <translation>f lisättynä h:n odotetulla vajeella</translation>
    </message>
    <message>
        <source>Open list</source>
        <translation>Avoin lista</translation>
    </message>
    <message>
        <source>take h&apos;s last mean error</source>
        <translation>ota h:n viimeisin keskivirhe</translation>
    </message>
    <message>
        <source>This search expects h to fall short by {value} a move: the mean error of the search before it, if there was one.</source>
        <translation>Tämä haku olettaa h:n vajeeksi {value} siirtoa kohti. Se on edellisen haun keskimääräinen virhe, jos edellinen haku oli.</translation>
    </message>
    <message>
        <source>a few times: take lowest f̂</source>
        <translation>muutaman kerran: ota pienin f̂</translation>
    </message>
    <message>
        <source>Take {cell}: no open cell has a lower f̂. Its f is {f}, and the expected shortfall makes f̂ = {corrected}.</source>
        <translation>Ota {cell}: minkään avoimen ruudun f̂ ei ole pienempi. Sen f on {f}, ja odotetun vajeen kanssa f̂ = {corrected}.</translation>
    </message>
    <message>
        <source>again and again</source>
        <translation>yhä uudelleen</translation>
    </message>
    <message>
        <source>a few times: take lowest f</source>
        <translation>muutaman kerran: ota pienin f</translation>
    </message>
    <message>
        <source>from the open cells inwards</source>
        <translation>avoimista ruuduista sisäänpäin</translation>
    </message>
    <message>
        <source>Every way out passes an open cell. So each closed cell can learn its h from those, the lowest first.</source>
        <translation>Jokainen reitti ulos kulkee avoimen ruudun kautta. Siksi jokainen suljettu ruutu voi oppia h-arvonsa niiltä, pienimmästä alkaen.</translation>
    </message>
    <message>
        <source>h = lowest c + h next door</source>
        <translation>h = naapurien pienin c + h</translation>
    </message>
    <message>
        <source>{cell} takes its h from its best neighbour: {h}, which is {value} above its first estimate.</source>
        <translation>Ruutu {cell} saa h-arvonsa parhaalta naapuriltaan: {h}, joka on {value} suurempi kuin sen ensimmäinen arvio.</translation>
    </message>
    <message>
        <source>one move to the best open cell</source>
        <translation>siirto kohti parasta avointa</translation>
    </message>
    <message>
        <source>walk to the best open cell</source>
        <translation>kulje parhaaseen avoimeen</translation>
    </message>
    <message>
        <source>stop if the way gets dearer</source>
        <translation>pysähdy, jos reitti kallistuu</translation>
    </message>
    <message>
        <source>LSS-LRTA*</source>
        <translation>LSS-LRTA*</translation>
    </message>
    <message>
        <source>Runs a small A*, learns the best estimates that it allows by a sweep from the open cells inwards, and walks to the best open cell.</source>
        <translation>Ajaa pienen A*-haun, oppii parhaat sen sallimat arviot etenemällä avoimista ruuduista sisäänpäin ja kulkee parhaaseen avoimeen ruutuun.</translation>
    </message>
    <message>
        <source>Commit to</source>
        <translation>Sitoutuminen</translation>
    </message>
    <message>
        <source>After a single step the unit searches again, which costs more work and often saves walking.</source>
        <translation>Yhden askeleen jälkeen yksikkö hakee uudelleen, mikä lisää työtä mutta lyhentää usein matkaa.</translation>
    </message>
    <message>
        <source>whole path</source>
        <translation>koko reitti</translation>
    </message>
    <message>
        <source>single step</source>
        <translation>yksi askel</translation>
    </message>
    <message>
        <source>De-bias</source>
        <translation>Harhojen poisto</translation>
    </message>
    <message>
        <source>Orders the search by f̂, which adds what h is expected to fall short by. It grows greedier after obstacles.</source>
        <translation>Järjestää haun arvon f̂ mukaan, johon on lisätty h:n odotettu vaje. Haku muuttuu ahneemmaksi esteiden jälkeen.</translation>
    </message>
    <message>
        <source>RTAA*</source>
        <translation>RTAA*</translation>
    </message>
    <message>
        <source>Runs a small A*, raises all of its closed cells&apos; estimates in one sweep, and walks to the best open cell. Its learning is cheap, and weaker than LSS-LRTA*&apos;s.</source>
        <translation>Ajaa pienen A*-haun, korottaa kaikkien sen suljettujen ruutujen arviot kerralla ja kulkee parhaaseen avoimeen ruutuun. Oppiminen on kevyttä, mutta heikompaa kuin LSS-LRTA*:n.</translation>
    </message>
    <message>
        <source>The most moves after one search. With 0 the unit walks all the way to the best open cell.</source>
        <translation>Siirtojen enimmäismäärä yhden haun jälkeen. Arvolla 0 yksikkö kulkee parhaaseen avoimeen ruutuun asti.</translation>
    </message>
    <message>
        <source>open the unit&apos;s cell</source>
        <translation>avaa yksikön ruutu</translation>
    </message>
    <message>
        <source>open its neighbours</source>
        <translation>avaa sen naapurit</translation>
    </message>
    <message>
        <source>trace back from the best cell</source>
        <translation>jäljitä parhaasta ruudusta</translation>
    </message>
    <message>
        <source>a finished trace is the route</source>
        <translation>valmis jäljitys on reitti</translation>
    </message>
    <message>
        <source>move along it, or back up</source>
        <translation>kulje sitä pitkin tai peräänny</translation>
    </message>
    <message>
        <source>on edits, start afresh</source>
        <translation>muutos: aloita alusta</translation>
    </message>
    <message>
        <source>A fresh A* begins at {cell}, in place of any earlier one. It goes on a little each tick, while the unit walks.</source>
        <translation>Uusi A*-haku alkaa ruudusta {cell} ja korvaa mahdollisen aiemman. Se etenee vähän joka tahdilla yksikön kulkiessa.</translation>
    </message>
    <message>
        <source>Take {cell}. It is the goal, so the search is over, and the next trace is the last.</source>
        <translation>Ota {cell}. Se on maali, joten haku on ohi ja seuraava jäljitys on viimeinen.</translation>
    </message>
    <message>
        <source>The route should lead to {target}. Trace it back by a few more parents, until it meets the unit or the start.</source>
        <translation>Reitin pitäisi johtaa ruutuun {target}. Jäljitä sitä taaksepäin taas muutaman vanhemman verran, kunnes se kohtaa yksikön tai lähdön.</translation>
    </message>
    <message>
        <source>The trace is finished, and becomes the route. From the start to its end it costs {value}.</source>
        <translation>Jäljitys on valmis, ja siitä tulee reitti. Sen hinta lähdöstä loppuun on {value}.</translation>
    </message>
    <message>
        <source>TBA*</source>
        <translation>TBA*</translation>
    </message>
    <message>
        <source>Spreads one A* search over many ticks. Meanwhile the unit heads for the best open cell, and backs up when that turns out wrong.</source>
        <translation>Jakaa yhden A*-haun monelle tahdille. Sillä välin yksikkö suuntaa parhaaseen avoimeen ruutuun ja perääntyy, jos suunta osoittautuu vääräksi.</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>Laajennukset</translation>
    </message>
    <message>
        <source>The most cells that the search expands in one tick.</source>
        <translation>Montako ruutua haku enintään laajentaa yhdessä tahdissa.</translation>
    </message>
    <message>
        <source>Trace steps</source>
        <translation>Jäljitysaskeleet</translation>
    </message>
    <message>
        <source>The most parents that are followed in one tick, to find the route.</source>
        <translation>Montako vanhempaa enintään seurataan yhdessä tahdissa reitin löytämiseksi.</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>The key: the lowest that h has been since the cell was queued</source>
        <translation>Avain: pienin h sen jälkeen, kun ruutu lisättiin jonoon</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Laskettu</translation>
    </message>
    <message>
        <source>queue the goal with h = 0</source>
        <translation>lisää maali jonoon, h = 0</translation>
    </message>
    <message>
        <source>while lowest k &lt; the unit&apos;s h</source>
        <translation>kun pienin k &lt; yksikön h</translation>
    </message>
    <message>
        <source>close the cell with lowest k</source>
        <translation>sulje ruutu, jolla on pienin k</translation>
    </message>
    <message>
        <source>if raised, seek a better way</source>
        <translation>jos korotettu, etsi parempi tie</translation>
    </message>
    <message>
        <source>queue neighbours it changes</source>
        <translation>muuttuvat naapurit jonoon</translation>
    </message>
    <message>
        <source>follow the pointers</source>
        <translation>seuraa osoittimia</translation>
    </message>
    <message>
        <source>on edits, queue the cells there</source>
        <translation>muutos: sen ruudut jonoon</translation>
    </message>
    <message>
        <source>Take {cell}, a LOWER cell: its h of {h} is the best there is. Its neighbours may gain by it.</source>
        <translation>Ota {cell}, LASKETTU ruutu: sen h, {h}, on paras mahdollinen. Sen naapurit voivat hyötyä siitä.</translation>
    </message>
    <message>
        <source>Take {cell}, a RAISE cell: its h has gone up from {k} to {h}. The cells that point at it must hear of that.</source>
        <translation>Ota {cell}, KOROTETTU ruutu: sen h on noussut arvosta {k} arvoon {h}. Siihen osoittavien ruutujen on saatava tästä tieto.</translation>
    </message>
    <message>
        <source>{target} is not touched by the rise, so {cell} points there instead, and its h falls to {h}.</source>
        <translation>Korotus ei koske ruutua {target}, joten {cell} osoittaa nyt sinne, ja sen h laskee arvoon {h}.</translation>
    </message>
    <message>
        <source>Queue {cell} as a LOWER cell, with h = {h}.</source>
        <translation>Lisää {cell} jonoon LASKETTUNA ruutuna, h = {h}.</translation>
    </message>
    <message>
        <source>No move leads on from {cell}. It is queued with h = ∞ all the same, so that an edit there is noticed.</source>
        <translation>Ruudusta {cell} ei pääse eteenpäin. Se lisätään silti jonoon arvolla h = ∞, jotta muutos siinä huomataan.</translation>
    </message>
    <message>
        <source>Queue {cell} as a RAISE cell: its way through {target} now costs {h}, up from {k}.</source>
        <translation>Lisää {cell} jonoon KOROTETTUNA ruutuna: sen reitti ruudun {target} kautta maksaa nyt {h}, ennen {k}.</translation>
    </message>
    <message>
        <source>Queue the closed cells around the change again, each with its own h. The rest of the search is kept.</source>
        <translation>Lisää muutosta ympäröivät suljetut ruudut uudelleen jonoon, kukin omalla h-arvollaan. Muu haku säilyy.</translation>
    </message>
    <message>
        <source>D*</source>
        <translation>D*</translation>
    </message>
    <message>
        <source>Searches from the goal, and repairs that search when the map changes: a RAISE wave spreads the bad news, and a LOWER wave mends behind it.</source>
        <translation>Hakee maalista käsin ja korjaa hakua kartan muuttuessa: KOROTUSAALTO levittää huonot uutiset, ja LASKUAALTO korjaa sen jäljet.</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>The cost to the goal, as it was when the cell was last expanded</source>
        <translation>Hinta maaliin silloin, kun ruutu viimeksi laajennettiin</translation>
    </message>
    <message>
        <source>rhs</source>
        <translation>rhs</translation>
    </message>
    <message>
        <source>The cost to the goal through the best neighbour</source>
        <translation>Hinta maaliin parhaan naapurin kautta</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Avain</translation>
    </message>
    <message>
        <source>The lower of g and rhs, plus the estimate to the unit and the offset</source>
        <translation>Pienempi arvoista g ja rhs, lisättynä arviolla yksikköön ja korjaustermillä</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Jono</translation>
    </message>
    <message>
        <source>g &gt; rhs</source>
        <translation>g &gt; rhs</translation>
    </message>
    <message>
        <source>g &lt; rhs</source>
        <translation>g &lt; rhs</translation>
    </message>
    <message>
        <source>g = rhs</source>
        <translation>g = rhs</translation>
    </message>
    <message>
        <source>queue the goal with rhs = 0</source>
        <translation>lisää maali jonoon, rhs = 0</translation>
    </message>
    <message>
        <source>while the lowest key matters</source>
        <translation>kun pienin avain vaikuttaa</translation>
    </message>
    <message>
        <source>if it is outdated, update it</source>
        <translation>jos se on vanha, päivitä se</translation>
    </message>
    <message>
        <source>else if g &gt; rhs, g = rhs</source>
        <translation>muuten jos g &gt; rhs, g = rhs</translation>
    </message>
    <message>
        <source>else g = ∞</source>
        <translation>muuten g = ∞</translation>
    </message>
    <message>
        <source>refresh rhs next door</source>
        <translation>päivitä naapurien rhs</translation>
    </message>
    <message>
        <source>move to the lowest c + g</source>
        <translation>siirry: pienin c + g</translation>
    </message>
    <message>
        <source>on edits, refresh rhs there</source>
        <translation>muutos: päivitä sen kohdan rhs</translation>
    </message>
    <message>
        <source>Take {cell}, whose key of {key} is the lowest. It has a better way than it knew of, so its g falls to its rhs, {rhs}.</source>
        <translation>Ota {cell}, jonka avain {key} on pienin. Sillä on aiemmin tunnettua parempi reitti, joten sen g laskee rhs-arvoon {rhs}.</translation>
    </message>
    <message>
        <source>The rhs of {cell} is {rhs}, below its g of {g}. Queue it with the key {key}.</source>
        <translation>Ruudun {cell} rhs on {rhs} eli pienempi kuin sen g, {g}. Lisää se jonoon avaimella {key}.</translation>
    </message>
    <message>
        <source>The rhs of {cell} is {rhs}, above its g of {g}. Queue it with the key {key}.</source>
        <translation>Ruudun {cell} rhs on {rhs} eli suurempi kuin sen g, {g}. Lisää se jonoon avaimella {key}.</translation>
    </message>
    <message>
        <source>The rhs of {cell} is {rhs}, like its g, so it need not be queued.</source>
        <translation>Ruudun {cell} rhs on {rhs}, sama kuin sen g, joten sitä ei tarvitse lisätä jonoon.</translation>
    </message>
    <message>
        <source>{cell} has no known way to the goal, so it is as if never reached.</source>
        <translation>Ruudusta {cell} ei tunneta reittiä maaliin, joten se on kuin sitä ei olisi koskaan saavutettu.</translation>
    </message>
    <message>
        <source>Take {cell}. The way that gave it g = {value} is gone, so its g becomes ∞, and the cells that relied on it look for another.</source>
        <translation>Ota {cell}. Reitti, josta se sai arvon g = {value}, on poissa, joten sen g on nyt ∞, ja sen varassa olleet ruudut etsivät toisen reitin.</translation>
    </message>
    <message>
        <source>The key of {cell} dates from where the unit was before. Queue it again with a new one.</source>
        <translation>Ruudun {cell} avain on laskettu yksikön aiemmasta paikasta. Lisää se jonoon uudella avaimella.</translation>
    </message>
    <message>
        <source>Work out rhs again around the change, and keep the rest of the search. New keys get an offset of {value}, for how far the unit has come.</source>
        <translation>Laske rhs uudelleen muutoksen ympärillä ja säilytä muu haku. Uusiin avaimiin lisätään korjaustermi {value}, joka vastaa yksikön etenemistä.</translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation>D* Lite</translation>
    </message>
    <message>
        <source>A* from the goal that keeps its search. When the map changes, it redoes only the cells whose cost has changed and that matter to the unit.</source>
        <translation>Maalista alkava A*, joka säilyttää hakunsa. Kartan muuttuessa se käsittelee uudelleen vain ruudut, joiden hinta on muuttunut ja joilla on merkitystä yksikölle.</translation>
    </message>
    <message>
        <source>there are over %1 trade-offs</source>
        <translation>kompromisseja on yli %1</translation>
    </message>
    <message>
        <source>risk %1, over the limit</source>
        <translation>riski %1, yli rajan</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>riski %1</translation>
    </message>
    <message>
        <source>Trade-offs: click one to take it</source>
        <translation>Kompromissit: valitse napsauttamalla</translation>
    </message>
    <message>
        <source>Trade-offs after a change</source>
        <translation>Kompromissit muutoksen jälkeen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Hinta</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <translation>Kompromissit</translation>
    </message>
    <message>
        <source>The ways to the goal that no other beats in both cost and risk</source>
        <translation>Reitit maaliin, joita mikään muu ei voita sekä hinnassa että riskissä</translation>
    </message>
    <message>
        <source>g ≠ rhs</source>
        <translation>g ≠ rhs</translation>
    </message>
    <message>
        <source>the goal has (cost 0, risk 0)</source>
        <translation>maalilla on (hinta 0, riski 0)</translation>
    </message>
    <message>
        <source>take the lowest trade-off</source>
        <translation>ota pienin kompromissi</translation>
    </message>
    <message>
        <source>park it if it cannot win</source>
        <translation>sivuun, jos ei voi voittaa</translation>
    </message>
    <message>
        <source>if it is new, add it to g</source>
        <translation>jos uusi, lisää se joukkoon g</translation>
    </message>
    <message>
        <source>if it is gone, remove it</source>
        <translation>jos kadonnut, poista se</translation>
    </message>
    <message>
        <source>choose one, and walk it</source>
        <translation>valitse yksi ja kulje se</translation>
    </message>
    <message>
        <source>{cell} has a way to the goal with cost {value} and risk {companion}. None of its others is as good in both, so it is kept.</source>
        <translation>Ruudusta {cell} on maaliin reitti, jonka hinta on {value} ja riski {companion}. Mikään sen muista reiteistä ei ole yhtä hyvä molemmissa, joten se säilytetään.</translation>
    </message>
    <message>
        <source>The way from {cell} with cost {value} and risk {companion} is gone or beaten, so it is dropped.</source>
        <translation>Ruudusta {cell} lähtevä reitti, jonka hinta on {value} ja riski {companion}, on kadonnut tai hävinnyt paremmalle, joten se hylätään.</translation>
    </message>
    <message>
        <source>Queue what was parked, and work out the trade-offs around the change again.</source>
        <translation>Palauta sivuun siirretyt jonoon ja laske kompromissit uudelleen muutoksen ympärillä.</translation>
    </message>
    <message>
        <source>All the trade-offs from {cell} are known. The one that the unit chooses has cost {value} and risk {companion}.</source>
        <translation>Kaikki kompromissit ruudusta {cell} tunnetaan. Yksikkö valitsee sen, jonka hinta on {value} ja riski {companion}.</translation>
    </message>
    <message>
        <source>MOD* Lite</source>
        <translation>MOD* Lite</translation>
    </message>
    <message>
        <source>D* Lite with two aims, cost and the risk of threat zones. It finds every route that no other beats in both, and walks the one that is chosen.</source>
        <translation>D* Lite, jolla on kaksi tavoitetta: hinta ja uhka-alueiden riski. Se löytää jokaisen reitin, jota mikään muu ei voita molemmissa, ja kulkee niistä valitun.</translation>
    </message>
    <message>
        <source>Its queue holds single trade-offs, where the original queues whole cells.</source>
        <translation>Jonossa on yksittäisiä kompromisseja, kun taas alkuperäisen jonossa on kokonaisia ruutuja.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Reitti</translation>
    </message>
    <message>
        <source>Which of the trade-offs is walked. A click in their chart picks one too.</source>
        <translation>Mikä kompromisseista kuljetaan. Sen voi valita myös napsauttamalla niiden kaaviota.</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>tasapainoinen</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>lyhin</translation>
    </message>
    <message>
        <source>safest</source>
        <translation>turvallisin</translation>
    </message>
    <message>
        <source>within a limit</source>
        <translation>rajan sisällä</translation>
    </message>
    <message>
        <source>Weight of risk</source>
        <translation>Riskin paino</translation>
    </message>
    <message>
        <source>The balanced route has the lowest cost plus this many times its risk.</source>
        <translation>Tasapainoisella reitillä hinnan ja tällä luvulla kerrotun riskin summa on pienin.</translation>
    </message>
    <message>
        <source>Risk limit</source>
        <translation>Riskiraja</translation>
    </message>
    <message>
        <source>The route within a limit is the shortest with at most this risk, or else the safest.</source>
        <translation>Rajan sisällä pysyvä reitti on lyhin, jonka riski on enintään tämä, tai sellaisen puuttuessa turvallisin.</translation>
    </message>
    <message>
        <source>Summed over the moves into threat zones</source>
        <translation>Summa uhka-alueille tehdyistä siirroista</translation>
    </message>
    <message>
        <source>The routes that there were to choose from at first</source>
        <translation>Reitit, joista alussa voitiin valita</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”; it has %3</source>
        <translation>algoritmilla %1 ei ole parametria ”%2”; sen parametrit ovat %3</translation>
    </message>
    <message>
        <source>not there in %1 s</source>
        <translation>ei perillä ajassa %1 s</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>nähtiin ruudussa %1</translation>
    </message>
    <message>
        <source>each route that it tried is watched</source>
        <translation>kaikkia kokeiltuja reittejä valvotaan</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Suoja</translation>
    </message>
    <message>
        <source>Near a guard</source>
        <translation>Vartijan lähellä</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Hylätty</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Lyhin</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Jäi kiinni</translation>
    </message>
    <message>
        <source>mesh the cover and the open</source>
        <translation>tee verkko: suoja ja avomaa</translation>
    </message>
    <message>
        <source>every 0.4 s, or if watched</source>
        <translation>0,4 s:n välein tai jos valvottu</translation>
    </message>
    <message>
        <source>A*: shun the open and guards</source>
        <translation>A*: vältä avomaata ja vartijoita</translation>
    </message>
    <message>
        <source>if watched, ban and retry</source>
        <translation>jos valvottu, kiellä ja toista</translation>
    </message>
    <message>
        <source>if none is clean, hide</source>
        <translation>jos kaikkia valvotaan, piiloudu</translation>
    </message>
    <message>
        <source>go as fast as is not heard</source>
        <translation>kulje kuulumatonta vauhtia</translation>
    </message>
    <message>
        <source>Cells next to a wall are cover. Cut the map into small rectangles of cover and of open ground: {value} of them.</source>
        <translation>Seinän viereiset ruudut ovat suojaa. Jaa kartta pieniin suojan ja avomaan suorakulmioihin: niitä tulee {value}.</translation>
    </message>
    <message>
        <source>Search the mesh for the guards as they stand now. Steps that are banned: {value}.</source>
        <translation>Hae verkosta vartijoiden nykyisten paikkojen mukaan. Kiellettyjä askelia: {value}.</translation>
    </message>
    <message>
        <source>Take the rectangle at {cell}. With the factors for open ground and for nearing a guard, the way there costs {value}.</source>
        <translation>Ota suorakulmio kohdasta {cell}. Avomaan ja vartijan lähestymisen kertoimilla reitti sinne maksaa {value}.</translation>
    </message>
    <message>
        <source>Take the rectangle at {cell}. It is near a guard, which multiplies a step&apos;s cost, so the way there costs {value}.</source>
        <translation>Ota suorakulmio kohdasta {cell}. Se on vartijan lähellä, mikä moninkertaistaa askeleen hinnan, joten reitti sinne maksaa {value}.</translation>
    </message>
    <message>
        <source>A guard watches {cell}, which this route touches. Ban the step that leads there, and search again.</source>
        <translation>Vartija valvoo ruutua {cell}, jota tämä reitti koskettaa. Kiellä sinne vievä askel ja hae uudelleen.</translation>
    </message>
    <message>
        <source>No guard that the unit knows of watches this route, so it takes it.</source>
        <translation>Yksikään yksikön tuntema vartija ei valvo tätä reittiä, joten yksikkö valitsee sen.</translation>
    </message>
    <message>
        <source>It has found no clean route. The unit makes for the nearest cover that is not watched, and waits.</source>
        <translation>Valvomatonta reittiä ei löytynyt. Yksikkö hakeutuu lähimpään suojaan, jota ei valvota, ja odottaa.</translation>
    </message>
    <message>
        <source>{cell} is in a guard&apos;s cone and in its sight: the unit has been seen.</source>
        <translation>Ruutu {cell} on vartijan näkökentässä eikä välissä ole estettä: yksikkö on nähty.</translation>
    </message>
    <message>
        <source>The unit {doing}.</source>
        <translation>Yksikkö {doing}.</translation>
    </message>
    <message>
        <source>The unit gives up at {seconds} s. There is a path, but it has not got by the guards unseen.</source>
        <translation>Yksikkö luovuttaa hetkellä {seconds} s. Reitti on olemassa, mutta yksikkö ei ole päässyt vartijoiden ohi näkymättä.</translation>
    </message>
    <message>
        <source>Keeps to cover and away from guards, rejects routes that they watch, and slows down so as not to be heard. It fails if it is seen.</source>
        <translation>Pysyttelee suojassa ja kaukana vartijoista, hylkää niiden valvomat reitit ja hidastaa, ettei sitä kuultaisi. Epäonnistuu, jos se nähdään.</translation>
    </message>
    <message>
        <source>The cover on a grid, the bans, the retreat and the guards&apos; answer to noise are designed here.</source>
        <translation>Suoja ruudukossa, kiellot, perääntyminen ja vartijoiden reagointi meluun on suunniteltu tätä sovellusta varten.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Altistuminen</translation>
    </message>
    <message>
        <source>A step that is not from cover to cover costs this many times more.</source>
        <translation>Askel, joka ei vie suojasta suojaan, maksaa näin moninkertaisesti.</translation>
    </message>
    <message>
        <source>So does a step to within 15 cells of a guard, for each such guard.</source>
        <translation>Samoin askel enintään 15 ruudun päähän vartijasta, kutakin tällaista vartijaa kohden.</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Lähestyminen</translation>
    </message>
    <message>
        <source>So does a step towards a guard, for each such guard.</source>
        <translation>Samoin askel vartijaa kohti, kutakin tällaista vartijaa kohden.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Kantama</translation>
    </message>
    <message>
        <source>How many cells far a guard sees. On a map of under 50 cells, this and all other radii shrink with it.</source>
        <translation>Kuinka monen ruudun päähän vartija näkee. Alle 50 ruudun kartalla tämä ja kaikki muut säteet pienenevät kartan mukana.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Näkökenttä</translation>
    </message>
    <message>
        <source>How wide a guard sees, in degrees.</source>
        <translation>Vartijan näkökentän leveys asteina.</translation>
    </message>
    <message>
        <source>Keep quiet</source>
        <translation>Kulje hiljaa</translation>
    </message>
    <message>
        <source>The unit slows down near guards. Otherwise they hear it, and walk to the spot.</source>
        <translation>Yksikkö hidastaa vartijoiden lähellä. Muuten ne kuulevat sen ja kävelevät paikalle.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Vaeltelu</translation>
    </message>
    <message>
        <source>Guards that have no patrol walk to random places, instead of standing at their posts.</source>
        <translation>Vartijat, joilla ei ole partioreittiä, kävelevät satunnaisiin paikkoihin eivätkä seiso vartiopaikoillaan.</translation>
    </message>
    <message>
        <source>More guards</source>
        <translation>Lisävartijat</translation>
    </message>
    <message>
        <source>Wandering guards, besides the scene&apos;s own. Its seed places them.</source>
        <translation>Vaeltelevat vartijat tilanteen omien lisäksi. Tilanteen siemen määrää niiden paikat.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunnit</translation>
    </message>
    <message>
        <source>Where there are guards, the unit gives up after this much scene time.</source>
        <translation>Jos kartalla on vartijoita, yksikkö luovuttaa, kun tilanteen aikaa on kulunut näin paljon.</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Kiellot</translation>
    </message>
    <message>
        <source>Routes that were rejected for being watched</source>
        <translation>Reitit, jotka hylättiin, koska niitä valvottiin</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Saapuminen</translation>
    </message>
    <message>
        <source>In scene time</source>
        <translation>Tilanteen ajassa</translation>
    </message>
    <message>
        <source>take the oldest one</source>
        <translation>ota vanhin</translation>
    </message>
    <message>
        <source>put it last in the queue</source>
        <translation>lisää se jonon loppuun</translation>
    </message>
    <message>
        <source>Put the start, {cell}, in the queue.</source>
        <translation>Lisää lähtöruutu {cell} jonoon.</translation>
    </message>
    <message>
        <source>Take {cell}, which has waited longest in the queue. Moves from the start: {moves}.</source>
        <translation>Ota {cell}, joka on odottanut jonossa pisimpään. Siirtoja lähdöstä: {moves}.</translation>
    </message>
    <message>
        <source>{cell} has not been reached before. Put it last in the queue, with {target} as its parent.</source>
        <translation>Ruutua {cell} ei ole saavutettu aiemmin. Lisää se jonon loppuun vanhempanaan {target}.</translation>
    </message>
    <message>
        <source>{cell} is already in the queue, and no later way to it can take fewer moves.</source>
        <translation>Ruutu {cell} on jo jonossa, eikä mikään myöhempi reitti vie siihen vähemmillä siirroilla.</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Leveyshaku</translation>
    </message>
    <message>
        <source>Spreads from the start one move at a time. Finds the path with the fewest moves, whatever they cost.</source>
        <translation>Leviää lähdöstä siirto kerrallaan. Löytää reitin, jolla on vähiten siirtoja, niiden hinnasta välittämättä.</translation>
    </message>
    <message>
        <source>take the newest one</source>
        <translation>ota uusin</translation>
    </message>
    <message>
        <source>for each neighbour, last first</source>
        <translation>joka naapurille, lopusta alkaen</translation>
    </message>
    <message>
        <source>if it is not closed</source>
        <translation>jos se ei ole suljettu</translation>
    </message>
    <message>
        <source>put it on top</source>
        <translation>lisää se päällimmäiseksi</translation>
    </message>
    <message>
        <source>Put the start, {cell}, on the stack.</source>
        <translation>Lisää lähtöruutu {cell} pinoon.</translation>
    </message>
    <message>
        <source>Take {cell}, the newest cell on the stack. Moves from the start this way: {moves}.</source>
        <translation>Ota {cell}, pinon uusin ruutu. Siirtoja lähdöstä tätä kautta: {moves}.</translation>
    </message>
    <message>
        <source>{cell} has not been reached before. Put it on top of the stack, with {target} as its parent.</source>
        <translation>Ruutua {cell} ei ole saavutettu aiemmin. Lisää se pinon päälle vanhempanaan {target}.</translation>
    </message>
    <message>
        <source>{cell} was waiting lower in the stack. Move it to the top, with {target} as its parent.</source>
        <translation>Ruutu {cell} odotti alempana pinossa. Siirrä se päällimmäiseksi vanhempanaan {target}.</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Syvyyshaku</translation>
    </message>
    <message>
        <source>Always goes on from the newest cell, in the first free direction, and backs up only at a dead end. Its path can be very long.</source>
        <translation>Jatkaa aina uusimmasta ruudusta ensimmäiseen vapaaseen suuntaan ja perääntyy vain umpikujassa. Reitistä voi tulla hyvin pitkä.</translation>
    </message>
    <message>
        <source>Take {cell} from the open list: no open cell has a lower g, so {g} is the cost of the cheapest way to it.</source>
        <translation>Ota {cell} avoimelta listalta: minkään avoimen ruudun g ei ole pienempi, joten {g} on halvimman sinne vievän reitin hinta.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Spreads from the start in order of cost, so it finds the cheapest path. It does not know where the goal is until it gets there.</source>
        <translation>Leviää lähdöstä hinnan mukaisessa järjestyksessä, joten löytää halvimman reitin. Ei tiedä maalin paikkaa ennen kuin pääsee sinne.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>Cut off from the start</source>
        <translation>Ei yhteyttä lähtöön</translation>
    </message>
    <message>
        <source>Distance from the goal</source>
        <translation>Etäisyys maalista</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>cut off from the start</source>
        <translation>ei yhteyttä lähtöön</translation>
    </message>
    <message>
        <source>%1 from the goal</source>
        <translation>etäisyys maalista %1</translation>
    </message>
    <message>
        <source>on %1% of routes</source>
        <translation>osuus reiteistä %1&#xa0;%</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Vasen ja oikea</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Ylä ja ala</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Neljään suuntaan</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Puoli kierrosta</translation>
    </message>
    <message>
        <source>is made to save time</source>
        <translation>on tehty säästämään aikaa</translation>
    </message>
    <message>
        <source>holds few nodes at once</source>
        <translation>pitää muistissa vain vähän solmuja kerrallaan</translation>
    </message>
    <message>
        <source>turns at any angle, so it can beat the grid</source>
        <translation>kääntyy vapaassa kulmassa ja voi siksi alittaa ruudukon reitin hinnan</translation>
    </message>
    <message>
        <source>finds the cheapest path on the grid</source>
        <translation>löytää ruudukon halvimman reitin</translation>
    </message>
    <message>
        <source>keeps out of the guards&apos; sight and hearing</source>
        <translation>pysyy vartijoiden näkymättömissä ja kuulumattomissa</translation>
    </message>
    <message>
        <source>ignores guards</source>
        <translation>ei huomioi vartijoita</translation>
    </message>
    <message>
        <source>trades a path&apos;s cost against its risk</source>
        <translation>punnitsee reitin hintaa sen riskiä vastaan</translation>
    </message>
    <message>
        <source>ignores threats</source>
        <translation>ei huomioi uhkia</translation>
    </message>
    <message>
        <source>moves many units together</source>
        <translation>liikuttaa monta yksikköä yhdessä</translation>
    </message>
    <message>
        <source>plans for one unit at a time</source>
        <translation>suunnittelee yhdelle yksikölle kerrallaan</translation>
    </message>
    <message>
        <source>keeps them from colliding</source>
        <translation>estää yksiköitä törmäämästä</translation>
    </message>
    <message>
        <source>lets them pass through each other</source>
        <translation>antaa yksiköiden kulkea toistensa läpi</translation>
    </message>
    <message>
        <source>moves before it has a whole path</source>
        <translation>lähtee liikkeelle ennen kuin koko reitti on valmis</translation>
    </message>
    <message>
        <source>plans before it moves</source>
        <translation>suunnittelee ennen kuin liikkuu</translation>
    </message>
    <message>
        <source>is made for a map that changes</source>
        <translation>on tehty muuttuvalle kartalle</translation>
    </message>
    <message>
        <source>goes on when the map changes</source>
        <translation>jatkaa kartan muuttuessa</translation>
    </message>
    <message>
        <source>must start over when the map changes</source>
        <translation>joutuu aloittamaan alusta kartan muuttuessa</translation>
    </message>
    <message>
        <source>ignores this map&apos;s costs</source>
        <translation>ei huomioi tämän kartan hintoja</translation>
    </message>
    <message>
        <source>promises no cheapest path</source>
        <translation>ei takaa halvinta reittiä</translation>
    </message>
    <message>
        <source>may give up</source>
        <translation>voi luovuttaa</translation>
    </message>
    <message>
        <source>needs preprocessing</source>
        <translation>vaatii esiprosessoinnin</translation>
    </message>
    <message>
        <source>is the usual choice, to measure the others by</source>
        <translation>on tavallinen valinta, johon muita verrataan</translation>
    </message>
    <message>
        <source>This map never changes, so that is not measured. Paint on it while a unit walks.</source>
        <translation>Tämä kartta ei muutu, joten sitä ei mitata. Maalaa karttaa yksikön kulkiessa.</translation>
    </message>
    <message>
        <source>This map has no threats, so avoiding them is not measured. The T key draws them.</source>
        <translation>Tällä kartalla ei ole uhkia, joten niiden välttämistä ei mitata. Niitä piirretään T-näppäimellä.</translation>
    </message>
    <message>
        <source>This map has no guards, so sneaking is not measured. The D key places them.</source>
        <translation>Tällä kartalla ei ole vartijoita, joten hiipimistä ei mitata. Niitä sijoitetaan D-näppäimellä.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>muisti ei riitä</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1/%2 ajoa</translation>
    </message>
    <message>
        <source>%1 · about %2 s left</source>
        <translation>%1 · noin %2 s jäljellä</translation>
    </message>
    <message>
        <source>%1 · about %2 min left</source>
        <translation>%1 · noin %2 min jäljellä</translation>
    </message>
    <message>
        <source>the experiment is too large: the limits are 2 million runs, 20 million units and a billion cells in all</source>
        <translation>koe on liian suuri: rajat ovat yhteensä 2 miljoonaa ajoa, 20 miljoonaa yksikköä ja miljardi ruutua</translation>
    </message>
    <message>
        <source>“%1” is not a form of chart; they are %2</source>
        <translation>”%1” ei ole kaaviotyyppi; tyypit ovat %2</translation>
    </message>
    <message>
        <source>an experiment needs at least one algorithm and one map</source>
        <translation>kokeessa on oltava ainakin yksi algoritmi ja yksi kartta</translation>
    </message>
    <message>
        <source>a chart of lines needs a sweep</source>
        <translation>viivakaavio vaatii vaihtelun</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Perillä</translation>
    </message>
    <message>
        <source>The share of the units that are on their goals at the end</source>
        <translation>Niiden yksiköiden osuus, jotka ovat lopussa maalissaan</translation>
    </message>
    <message>
        <source>Last arrival</source>
        <translation>Viimeinen perillä</translation>
    </message>
    <message>
        <source>In scene time, of the units that arrived</source>
        <translation>Tilanteen ajassa, perille päässeistä yksiköistä</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>solmua</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Onnistuminen</translation>
    </message>
    <message>
        <source>Of the queries that have a path, those in which it brought every unit to its goal</source>
        <translation>Niiden kyselyjen osuus, joissa kaikki yksiköt pääsivät maaliin, kun reitti oli olemassa</translation>
    </message>
    <message>
        <source>What the path costs on the real map. A mean is over the queries that all algorithms solved.</source>
        <translation>Reitin hinta todellisella kartalla. Keskiarvo lasketaan kyselyistä, jotka kaikki algoritmit ratkaisivat.</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>Lisähinta</translation>
    </message>
    <message>
        <source>How much more the path costs than the cheapest on the grid. One at any angle can cost less.</source>
        <translation>Paljonko kalliimpi reitti on kuin ruudukon halvin. Vapaan kulman reitti voi olla halvempi.</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Laajennetut</translation>
    </message>
    <message>
        <source>Nodes taken from the open list: the work of planning</source>
        <translation>Avoimelta listalta otetut solmut: suunnittelun työmäärä</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Avatut</translation>
    </message>
    <message>
        <source>Nodes put on the open list</source>
        <translation>Avoimelle listalle lisätyt solmut</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Muisti</translation>
    </message>
    <message>
        <source>The most nodes that it held values for at once, besides any graph made in preprocessing</source>
        <translation>Suurin määrä solmuja, joiden arvot olivat muistissa yhtä aikaa, ilman esiprosessoinnissa tehtyä graafia</translation>
    </message>
    <message>
        <source>Prep time</source>
        <translation>Esiprosessointi</translation>
    </message>
    <message>
        <source>What the preprocessing took, which serves every query on a map. After an edit, only what was redone.</source>
        <translation>Kartan kaikkia kyselyjä palvelevan esiprosessoinnin kesto. Muutoksen jälkeen vain uudelleen tehty osa.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Aika</translation>
    </message>
    <message>
        <source>What computing it takes: the median of repeated runs that record nothing. One of over 0.1 s is timed once.</source>
        <translation>Laskennan kesto: mediaani toistetuista ajoista, jotka eivät tallenna mitään. Yli 0,1 s kestävä ajo mitataan kerran.</translation>
    </message>
    <message>
        <source>these algorithms have no measure “%1”; they have %2</source>
        <translation>näillä algoritmeilla ei ole mittaria ”%1”; niiden mittarit ovat %2</translation>
    </message>
    <message numerus="yes">
        <source>the largest free area has no room for %n unit(s)</source>
        <translation>
            <numerusform>suurimmalla vapaalla alueella ei ole tilaa %n yksikölle</numerusform>
            <numerusform>suurimmalla vapaalla alueella ei ole tilaa %n yksikölle</numerusform>
        </translation>
    </message>
    <message>
        <source>it is your own program, which no file can start</source>
        <translation>se on oma ohjelmasi, jota mikään tiedosto ei voi käynnistää</translation>
    </message>
    <message>
        <source>%1 does not support the moves %2; choose one of %3</source>
        <translation>%1 ei tue liikkeitä %2; valitse jokin näistä: %3</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>Kartan leveys</translation>
    </message>
    <message>
        <source>A generated map is made anew at each width. Others are scaled.</source>
        <translation>Luotu kartta tehdään uudelleen kullekin leveydelle. Muut skaalataan.</translation>
    </message>
    <message>
        <source>Obstacle density</source>
        <translation>Estetiheys</translation>
    </message>
    <message>
        <source>In per cent: a generator&apos;s own density, or else the share of the ground that is walled.</source>
        <translation>Prosentteina: generaattorin oma tiheys tai muuten seiniksi muutettavan maan osuus.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Yksiköt</translation>
    </message>
    <message>
        <source>How many units each query has.</source>
        <translation>Montako yksikköä kussakin kyselyssä on.</translation>
    </message>
    <message>
        <source>a sweep is a name and from 1 to %1 values, as in size=32,64,128</source>
        <translation>vaihtelu koostuu nimestä ja 1–%1 arvosta, esimerkiksi size=32,64,128</translation>
    </message>
    <message>
        <source>“%1” cannot be swept here; these can: %2</source>
        <translation>suuretta ”%1” ei voi vaihdella tässä; näitä voi: %2</translation>
    </message>
    <message>
        <source>all %1 arrived</source>
        <translation>kaikki %1 perillä</translation>
    </message>
    <message>
        <source>%1 of %2 arrived · %3</source>
        <translation>%1/%2 perillä · %3</translation>
    </message>
    <message>
        <source>no path for the rest</source>
        <translation>ei reittiä</translation>
    </message>
    <message>
        <source>all %1 arrived in %2 s</source>
        <translation>kaikki %1 perillä ajassa %2 s</translation>
    </message>
    <message>
        <source>arrived despite edits</source>
        <translation>perillä muutoksista huolimatta</translation>
    </message>
    <message>
        <source>found</source>
        <translation>löytyi</translation>
    </message>
    <message>
        <source>optimal</source>
        <translation>optimaalinen</translation>
    </message>
    <message>
        <source>equals the grid</source>
        <translation>sama kuin ruudukossa</translation>
    </message>
    <message>
        <source>%1% over optimal</source>
        <translation>%1&#xa0;% yli optimin</translation>
    </message>
    <message>
        <source>%1% under the grid</source>
        <translation>%1&#xa0;% alle ruudukon optimin</translation>
    </message>
    <message>
        <source>%1% over the grid</source>
        <translation>%1&#xa0;% yli ruudukon optimin</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>ei reittiä</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>luovutti: %1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>epäonnistui: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>peruttu</translation>
    </message>
    <message>
        <source>cost %1 · %2</source>
        <translation>hinta %1 · %2</translation>
    </message>
    <message>
        <source>costs were ignored</source>
        <translation>hintoja ei huomioitu</translation>
    </message>
    <message>
        <source>the method promises no optimum</source>
        <translation>menetelmä ei takaa optimia</translation>
    </message>
    <message>
        <source>the heuristic overestimates</source>
        <translation>heuristiikka yliarvioi</translation>
    </message>
    <message>
        <source>it stopped on first seeing the goal</source>
        <translation>pysähtyi heti maalin nähtyään</translation>
    </message>
    <message>
        <source>it could not see the whole map</source>
        <translation>ei nähnyt koko karttaa</translation>
    </message>
    <message>
        <source>it went round threats</source>
        <translation>kiersi uhkia</translation>
    </message>
    <message>
        <source>first unit only</source>
        <translation>vain ensimmäinen yksikkö</translation>
    </message>
    <message>
        <source>units overlap</source>
        <translation>yksiköt limittyvät</translation>
    </message>
    <message>
        <source>plans once</source>
        <translation>suunnittelee kerran</translation>
    </message>
    <message>
        <source>this is not a Polku experiment: it has no “experiment” version</source>
        <translation>tämä ei ole Polku-koe: siitä puuttuu ”experiment”-versio</translation>
    </message>
    <message>
        <source>the experiment has format version %1, and needs a newer Polku</source>
        <translation>kokeen tiedostomuodon versio on %1, ja se vaatii uudemman Polku-version</translation>
    </message>
    <message>
        <source>a map has one of “file”, “generate” and “scene”</source>
        <translation>kartalla on oltava yksi avaimista ”file”, ”generate” ja ”scene”</translation>
    </message>
    <message>
        <source>a query is the x and y of its start and of its goal, as in &quot;0 0 12 7&quot;</source>
        <translation>kysely koostuu lähdön ja maalin x- ja y-koordinaateista, esimerkiksi &quot;0 0 12 7&quot;</translation>
    </message>
    <message>
        <source>%1: an experiment&apos;s name must end in .experiment</source>
        <translation>%1: kokeen nimen päätteen on oltava .experiment</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3</source>
        <translation>”%1” ei ole kokonaisluku väliltä %2–%3</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3</source>
        <translation>”%1” ei ole luku väliltä %2–%3</translation>
    </message>
    <message>
        <source>A panel for each: a number, or last (the default). 12.3 is a detail.</source>
        <translation>Osakuva kustakin: luku tai last (oletus). 12.3 on osa-askel.</translation>
    </message>
    <message>
        <source>The cells to show. Default: the whole map.</source>
        <translation>Näytettävät ruudut. Oletus: koko kartta.</translation>
    </message>
    <message>
        <source>a region is its left, top, width and height in cells, as in 0,0,20,12</source>
        <translation>alue annetaan vasempana reunana, yläreunana, leveytenä ja korkeutena ruutuina, esimerkiksi 0,0,20,12</translation>
    </message>
    <message>
        <source>The steps of pages, frames or a GIF. Default: 0-last.</source>
        <translation>Sivujen, kuvasarjan tai GIF-kuvan askeleet. Oletus: 0-last.</translation>
    </message>
    <message>
        <source>a range is its first and its last step, as in 0-40 or 10-last</source>
        <translation>väli annetaan ensimmäisenä ja viimeisenä askeleena, esimerkiksi 0-40 tai 10-last</translation>
    </message>
    <message>
        <source>“%1” is not a length; give one such as 85mm, 3.3in or 1200px</source>
        <translation>”%1” ei ole pituus; anna esimerkiksi 85mm, 3.3in tai 1200px</translation>
    </message>
    <message>
        <source>a length must be from 96px (26mm) to %1px, not %2</source>
        <translation>pituuden on oltava vähintään 96px (26mm) ja enintään %1px, ei %2</translation>
    </message>
    <message>
        <source>Only the Nth of the algorithms.</source>
        <translation>Vain N:s algoritmi.</translation>
    </message>
    <message>
        <source>How many panels stand in a row.</source>
        <translation>Montako osakuvaa on rivillä.</translation>
    </message>
    <message>
        <source>Such as open, closed, parents, numbers or notes.</source>
        <translation>Esimerkiksi open, closed, parents, numbers tai notes.</translation>
    </message>
    <message>
        <source>The one number that cells show, such as g, h or f.</source>
        <translation>Ruuduissa näytettävä ainoa luku, esimerkiksi g, h tai f.</translation>
    </message>
    <message>
        <source>cut-off, distance, traffic, or the difference of two algorithms.</source>
        <translation>cut-off, distance, traffic tai kahden algoritmin ero (difference).</translation>
    </message>
    <message>
        <source>Draws lines of equal f, or of the search&apos;s main number.</source>
        <translation>Piirtää f:n tai haun tärkeimmän luvun tasa-arvokäyrät.</translation>
    </message>
    <message>
        <source>Numbers the columns and the rows.</source>
        <translation>Numeroi sarakkeet ja rivit.</translation>
    </message>
    <message>
        <source>Leaves out the algorithms&apos; names.</source>
        <translation>Jättää pois algoritmien nimet.</translation>
    </message>
    <message>
        <source>Leaves out the steps and the verdicts.</source>
        <translation>Jättää pois askeleet ja tulokset.</translation>
    </message>
    <message>
        <source>Leaves out (a), (b) and so on.</source>
        <translation>Jättää pois kirjaimet (a), (b) jne.</translation>
    </message>
    <message>
        <source>Leaves out the legend.</source>
        <translation>Jättää pois selitteen.</translation>
    </message>
    <message>
        <source>Sets a text under the figure.</source>
        <translation>Lisää tekstin kuvan alle.</translation>
    </message>
    <message>
        <source>polku, dark, order, sight, sets, print, your own, or a .theme file.</source>
        <translation>polku, dark, order, sight, sets, print, oma teema tai .theme-tiedosto.</translation>
    </message>
    <message>
        <source>Such as 85mm, 3.3in or 1200px.</source>
        <translation>Esimerkiksi 85mm, 3.3in tai 1200px.</translation>
    </message>
    <message>
        <source>Fits the figure on a page of this height.</source>
        <translation>Sovittaa kuvan tämän korkuiselle sivulle.</translation>
    </message>
    <message>
        <source>The size of its text, at that width.</source>
        <translation>Kuvan tekstin koko annetulla leveydellä.</translation>
    </message>
    <message>
        <source>Of a PNG or a GIF whose width is not in pixels.</source>
        <translation>PNG- tai GIF-kuvalle, jonka leveyttä ei ole annettu pikseleinä.</translation>
    </message>
    <message>
        <source>Leaves out the background.</source>
        <translation>Jättää pois taustan.</translation>
    </message>
    <message>
        <source>Gives a PDF a page for each step.</source>
        <translation>Tekee PDF-tiedostoon sivun jokaisesta askeleesta.</translation>
    </message>
    <message>
        <source>Writes a numbered file for each step.</source>
        <translation>Kirjoittaa numeroidun tiedoston jokaisesta askeleesta.</translation>
    </message>
    <message>
        <source>Takes only every Nth step of the range.</source>
        <translation>Ottaa väliltä vain joka N:nnen askeleen.</translation>
    </message>
    <message>
        <source>Of a GIF; 5 by default.</source>
        <translation>GIF-kuvan kesto; oletus 5.</translation>
    </message>
    <message>
        <source>At the end of a GIF; 2 by default.</source>
        <translation>Tauko GIF-kuvan lopussa; oletus 2.</translation>
    </message>
    <message>
        <source>“%1” is not an option of a figure</source>
        <translation>”%1” ei ole kuvan valitsin</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .svg, .pdf, .png or .gif</source>
        <translation>kuvan nimen päätteen on oltava .svg, .pdf, .png tai .gif</translation>
    </message>
    <message>
        <source>only a PDF has pages</source>
        <translation>vain PDF-tiedostossa on sivuja</translation>
    </message>
    <message>
        <source>numbered frames are .png, .svg or .pdf</source>
        <translation>numeroidun kuvasarjan muoto on .png, .svg tai .pdf</translation>
    </message>
    <message>
        <source>a GIF cannot be transparent</source>
        <translation>GIF ei voi olla läpinäkyvä</translation>
    </message>
    <message>
        <source>a chart or a table has no steps to animate</source>
        <translation>kaaviossa tai taulukossa ei ole animoitavia askelia</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Yksi palsta</translation>
    </message>
    <message>
        <source>A page&apos;s width</source>
        <translation>Sivun leveys</translation>
    </message>
    <message>
        <source>A slide</source>
        <translation>Dia</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file</source>
        <translation>%1: tämä on kansio, ei tiedosto</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: ei voi lukea: %2</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MB</source>
        <translation>%1: tiedosto ylittää kokorajan %2 Mt</translation>
    </message>
    <message>
        <source>%1: this is an input too, and would be overwritten</source>
        <translation>%1: tämä on myös syöte, ja se korvautuisi</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: ei voi kirjoittaa: %2</translation>
    </message>
    <message>
        <source>%1 is a scenario, not a map</source>
        <translation>%1 on skenaario, ei kartta</translation>
    </message>
    <message>
        <source>%1: a scenario needs a start and a goal</source>
        <translation>%1: skenaario vaatii lähdön ja maalin</translation>
    </message>
    <message>
        <source>%1: not written, since it needs its map in %2, which holds another map</source>
        <translation>%1: ei kirjoitettu, koska sen kartan on oltava tiedostossa %2, jossa on jo toinen kartta</translation>
    </message>
    <message>
        <source>Polku scene</source>
        <translation>Polku-tilanne</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-kartta</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled-kartta (JSON)</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Luonnos</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI -kartta</translation>
    </message>
    <message>
        <source>Moving AI scenario, with its map</source>
        <translation>Moving AI -skenaario karttoineen</translation>
    </message>
    <message>
        <source>Table of costs</source>
        <translation>Hintataulukko</translation>
    </message>
    <message>
        <source>Table of costs, with tabs</source>
        <translation>Hintataulukko, sarkaineroteltu</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-kuva</translation>
    </message>
    <message>
        <source>Other picture</source>
        <translation>Muu kuva</translation>
    </message>
    <message>
        <source>ROS map</source>
        <translation>ROS-kartta</translation>
    </message>
    <message>
        <source>Paths and flow field for a game engine</source>
        <translation>Reitit ja virtauskenttä pelimoottorille</translation>
    </message>
    <message>
        <source>%1: Polku saves files that end in %2</source>
        <translation>%1: Polku tallentaa tiedostoja, joiden pääte on %2</translation>
    </message>
    <message>
        <source>%1: Polku opens files that end in %2</source>
        <translation>%1: Polku avaa tiedostoja, joiden pääte on %2</translation>
    </message>
    <message>
        <source>%1: not written, since the start or goal %2 is outside the map</source>
        <translation>%1: ei kirjoitettu, koska lähtö tai maali %2 on kartan ulkopuolella</translation>
    </message>
    <message>
        <source>the costs</source>
        <translation>hinnat</translation>
    </message>
    <message>
        <source>the start and the goal</source>
        <translation>lähtö ja maali</translation>
    </message>
    <message>
        <source>the units after the first</source>
        <translation>yksiköt ensimmäistä lukuun ottamatta</translation>
    </message>
    <message>
        <source>the units&apos; sizes and groups</source>
        <translation>yksiköiden koot ja ryhmät</translation>
    </message>
    <message>
        <source>the terrains&apos; names and colours</source>
        <translation>maastojen nimet ja värit</translation>
    </message>
    <message>
        <source>the guards</source>
        <translation>vartijat</translation>
    </message>
    <message>
        <source>the threats</source>
        <translation>uhat</translation>
    </message>
    <message>
        <source>the labels and arrows</source>
        <translation>merkinnät ja nuolet</translation>
    </message>
    <message>
        <source>the scheduled edits</source>
        <translation>ajastetut muutokset</translation>
    </message>
    <message>
        <source>the movement rule</source>
        <translation>liikesääntö</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>siemen</translation>
    </message>
    <message>
        <source>the algorithms and the view</source>
        <translation>algoritmit ja näkymä</translation>
    </message>
    <message>
        <source>the lesson</source>
        <translation>oppitunti</translation>
    </message>
    <message>
        <source>the title and the caption</source>
        <translation>otsikko ja kuvateksti</translation>
    </message>
    <message>
        <source>All maps and scenes</source>
        <translation>Kaikki kartat ja tilanteet</translation>
    </message>
    <message>
        <source>Posthoc trace</source>
        <translation>Posthoc-jälki</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true tai false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>luku</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>teksti lainausmerkeissä</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>lista hakasulkeissa [ ]</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>olio aaltosulkeissa { }</translation>
    </message>
    <message>
        <source>“%1” must be %2</source>
        <translation>avaimen ”%1” arvon on oltava %2</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3</source>
        <translation>avaimen ”%1” arvon on oltava kokonaisluku väliltä %2–%3</translation>
    </message>
    <message>
        <source>%1 is not a key here; they are %2</source>
        <translation>%1 ei kelpaa tässä avaimeksi; avaimet ovat %2</translation>
    </message>
    <message>
        <source>each of “%1” must be an object in { }, with the keys %2</source>
        <translation>listan ”%1” jokaisen alkion on oltava olio aaltosulkeissa { }, avaiminaan %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>”%1”</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); look for a missing or a spare comma, quote or bracket</source>
        <translation>tämä ei ole kelvollista JSONia (%1); etsi puuttuvaa tai ylimääräistä pilkkua, lainausmerkkiä tai suljetta</translation>
    </message>
    <message>
        <source>the %1 must be a whole number above 0, not %2</source>
        <translation>arvon %1 on oltava nollaa suurempi kokonaisluku, ei %2</translation>
    </message>
    <message>
        <source>the %1 is %2; the limit is %3</source>
        <translation>%1 on %2; yläraja on %3</translation>
    </message>
    <message>
        <source>expected type, height, width or map, not %1</source>
        <translation>tässä pitäisi olla type, height, width tai map, ei %1</translation>
    </message>
    <message>
        <source>the header must give both height and width before “map”</source>
        <translation>otsakkeessa on oltava sekä height että width ennen riviä ”map”</translation>
    </message>
    <message>
        <source>maps of type %1 are not supported, only “octile”</source>
        <translation>karttatyyppiä %1 ei tueta, vain tyyppiä ”octile”</translation>
    </message>
    <message>
        <source>this is not a Moving AI map: it has no header of height, width and “map”</source>
        <translation>tämä ei ole Moving AI -kartta: siitä puuttuu otsake, jossa on height, width ja ”map”</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the width is %1</source>
        <translation>
            <numerusform>tällä rivillä on %n ruutu, mutta leveys on %1</numerusform>
            <numerusform>tällä rivillä on %n ruutua, mutta leveys on %1</numerusform>
        </translation>
    </message>
    <message>
        <source>column %1: %2 is not a terrain; . G S and E are free, and @ O T and W are blocked</source>
        <translation>sarake %1: %2 ei ole maasto; . G S ja E ovat vapaita, @ O T ja W esteitä</translation>
    </message>
    <message>
        <source>there are more rows than the height of %1</source>
        <translation>rivejä on enemmän kuin korkeus %1 sallii</translation>
    </message>
    <message numerus="yes">
        <source>the file ends after %n row(s), but the height is %1</source>
        <translation>
            <numerusform>tiedosto päättyy %n rivin jälkeen, mutta korkeus on %1</numerusform>
            <numerusform>tiedosto päättyy %n rivin jälkeen, mutta korkeus on %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a query has 9 fields (bucket, map, width, height, start x and y, goal x and y, length), but this line has %1</source>
        <translation>kyselyssä on 9 kenttää (luokka, kartta, leveys, korkeus, lähdön x ja y, maalin x ja y, pituus), mutta tällä rivillä niitä on %1</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 0 up</source>
        <translation>%1 ei ole kokonaisluku, joka on vähintään 0</translation>
    </message>
    <message>
        <source>the length %1 is not a number</source>
        <translation>pituus %1 ei ole luku</translation>
    </message>
    <message>
        <source>a map&apos;s width and height must be from 1 to %1</source>
        <translation>kartan leveyden ja korkeuden on oltava väliltä 1–%1</translation>
    </message>
    <message>
        <source>the scenario is about both %1 and %2; give one of them as the map, and the scenario with --scen</source>
        <translation>skenaario koskee sekä karttaa %1 että karttaa %2; anna toinen niistä kartaksi ja skenaario valitsimella --scen</translation>
    </message>
    <message>
        <source>only version 1 is supported, not %1</source>
        <translation>vain versiota 1 tuetaan, ei versiota %1</translation>
    </message>
    <message>
        <source>there are no queries here; a scenario has a line of 9 fields for each</source>
        <translation>tässä ei ole kyselyjä; skenaariossa on kutakin kohden 9 kentän rivi</translation>
    </message>
    <message>
        <source>its map %1 is not in the same folder</source>
        <translation>sen kartta %1 ei ole samassa kansiossa</translation>
    </message>
    <message>
        <source>this query is for %1, of %2 cells, but %3 has %4</source>
        <translation>tämä kysely on kartalle %1, jossa on %2 ruutua, mutta kartassa %3 niitä on %4</translation>
    </message>
    <message>
        <source>this is not a ROS map, which has “image”, “occupied_thresh” and “free_thresh”</source>
        <translation>tämä ei ole ROS-kartta, jossa olisi ”image”, ”occupied_thresh” ja ”free_thresh”</translation>
    </message>
    <message>
        <source>a threshold must be a number such as 0.65</source>
        <translation>kynnysarvon on oltava luku, esimerkiksi 0.65</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>tämä ei ole kelvollista YAMLia (%1)</translation>
    </message>
    <message>
        <source>%1 is not a mode; they are trinary, scale and raw</source>
        <translation>%1 ei ole tila; tilat ovat trinary, scale ja raw</translation>
    </message>
    <message>
        <source>the thresholds must lie from 0 to 1, with “free_thresh” the lower</source>
        <translation>kynnysarvojen on oltava väliltä 0–1, ja niistä pienemmän on oltava ”free_thresh”</translation>
    </message>
    <message>
        <source>its picture, %1, is not there</source>
        <translation>sen kuvaa %1 ei löydy</translation>
    </message>
    <message>
        <source>%1: the picture is %2 × %3 pixels; the limit is %4 a side</source>
        <translation>%1: kuva on %2 × %3 pikseliä; sivun yläraja on %4</translation>
    </message>
    <message>
        <source>%1: this picture is damaged, of an unknown kind, or over %2 MB once it is decoded</source>
        <translation>%1: kuva on vioittunut, tuntematonta tyyppiä tai purettuna yli %2 Mt</translation>
    </message>
    <message>
        <source>%1: the map would be over the limit of %2 cells a side; use --pixels %3 or more</source>
        <translation>%1: kartan sivu ylittäisi %2 ruudun rajan; käytä valitsinta --pixels %3 tai suurempaa arvoa</translation>
    </message>
    <message>
        <source>%1 is not a cell; use . for ground, # for a wall, and 1-9 or (10)-(255) for a cost, and put the ends in “units”</source>
        <translation>%1 ei ole ruutu; merkitse maa merkillä . ja seinä merkillä # sekä hinta luvulla 1-9 tai (10)-(255), ja anna lähdöt ja maalit kohdassa ”units”</translation>
    </message>
    <message>
        <source>this is not a Polku scene: it has no “polku” version</source>
        <translation>tämä ei ole Polku-tilanne: siitä puuttuu ”polku”-versio</translation>
    </message>
    <message>
        <source>the scene has format version %1, and needs a newer Polku</source>
        <translation>tilanteen tiedostomuodon versio on %1, ja se vaatii uudemman Polku-version</translation>
    </message>
    <message>
        <source>a scene can have at most %1 algorithms open</source>
        <translation>tilanteessa voi olla auki enintään %1 algoritmia</translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), but the first has %1</source>
        <translation>
            <numerusform>tällä rivillä on %n ruutu, mutta ensimmäisellä %1</numerusform>
            <numerusform>tällä rivillä on %n ruutua, mutta ensimmäisellä %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” must be [x, y] within the map of %2 × %3 cells</source>
        <translation>avaimen ”%1” arvon on oltava [x, y] kartalla, jossa on %2 × %3 ruutua</translation>
    </message>
    <message>
        <source>there are %1 units; the limit is %2</source>
        <translation>yksiköitä on %1; yläraja on %2</translation>
    </message>
    <message>
        <source>“size” must be 1 or 3</source>
        <translation>avaimen ”size” arvon on oltava 1 tai 3</translation>
    </message>
    <message>
        <source>an edit needs a “tick”: a whole number from 1 to %1</source>
        <translation>muutos vaatii avaimen ”tick”: kokonaisluvun väliltä 1–%1</translation>
    </message>
    <message>
        <source>an edit needs “at” and “cells”: a place, and a piece of a row that fits there</source>
        <translation>muutos vaatii avaimet ”at” ja ”cells”: paikan ja siihen mahtuvan rivin osan</translation>
    </message>
    <message>
        <source>an edit has either “at” and “cells”, or a “goal” and perhaps its “unit”</source>
        <translation>muutoksessa on joko ”at” ja ”cells” tai ”goal” ja mahdollisesti sen ”unit”</translation>
    </message>
    <message>
        <source>a zone needs “from” and “to”: two opposite corners</source>
        <translation>alue vaatii avaimet ”from” ja ”to”: kaksi vastakkaista kulmaa</translation>
    </message>
    <message>
        <source>there are %1 threats; the limit is %2</source>
        <translation>uhkia on %1; yläraja on %2</translation>
    </message>
    <message>
        <source>there are %1 guards; the limit is %2</source>
        <translation>vartijoita on %1; yläraja on %2</translation>
    </message>
    <message>
        <source>a guard needs “at”, and may have a “patrol” of up to %1 cells</source>
        <translation>vartija vaatii avaimen ”at”, ja sillä voi olla enintään %1 ruudun ”patrol”</translation>
    </message>
    <message>
        <source>two terrains have the cost %1</source>
        <translation>kahden maaston hinta on %1</translation>
    </message>
    <message>
        <source>a terrain needs a “colour”, such as #8fc1e3</source>
        <translation>maasto vaatii avaimen ”colour”, esimerkiksi #8fc1e3</translation>
    </message>
    <message>
        <source>a note needs “at”; there can be %1, of up to %2 characters</source>
        <translation>merkintä vaatii avaimen ”at”; merkintöjä voi olla %1, kussakin enintään %2 merkkiä</translation>
    </message>
    <message>
        <source>“region” must be [x, y, width, height], in cells</source>
        <translation>avaimen ”region” arvon on oltava [x, y, leveys, korkeus] ruutuina</translation>
    </message>
    <message>
        <source>%1: a trace does not name its map, and no one map beside it fits. Open the map first; on the command line, give the map as FILE and the trace after -a</source>
        <translation>%1: jälki ei nimeä karttaansa, eikä sen vierestä löydy yksiselitteisesti sopivaa. Avaa kartta ensin; anna komentorivillä kartta FILE-argumenttina ja jälki valitsimen -a jälkeen</translation>
    </message>
    <message>
        <source>%1: a trace&apos;s name must end in .trace.json</source>
        <translation>%1: jäljen nimen lopussa on oltava .trace.json</translation>
    </message>
    <message>
        <source>%1: not written, since the run is too long to be recorded in full</source>
        <translation>%1: ei kirjoitettu, koska ajo on liian pitkä tallennettavaksi kokonaan</translation>
    </message>
    <message>
        <source>there is no map here; a sketch has a line such as S..#..G for each row</source>
        <translation>tässä ei ole karttaa; luonnoksessa kukin rivi on muotoa S..#..G</translation>
    </message>
    <message>
        <source>the map is larger than the limit of %1 × %1 cells</source>
        <translation>kartta ylittää enimmäiskoon %1 × %1 ruutua</translation>
    </message>
    <message>
        <source>column %1: this row has separators between some cells but not all; a cell is one character, so costs go up to 9, and ground is a full stop</source>
        <translation>sarake %1: tällä rivillä on erottimia vain joidenkin ruutujen välissä; ruutu on yksi merkki, joten hinta on enintään 9 ja maa merkitään pisteellä</translation>
    </message>
    <message>
        <source>column %1: %2 is not a cell; use . for ground, # for a wall, 1-9 for a cost, S and G</source>
        <translation>sarake %1: %2 ei ole ruutu; käytä merkkejä . (maa), # (seinä), 1-9 (hinta), S (lähtö) ja G (maali)</translation>
    </message>
    <message>
        <source>column %1: a second %2; the first is at %3</source>
        <translation>sarake %1: toinen %2; ensimmäinen on ruudussa %3</translation>
    </message>
    <message>
        <source>costs above 9, which become 9</source>
        <translation>yli 9:n hinnat, joista tulee 9</translation>
    </message>
    <message>
        <source>the cost under the start or the goal</source>
        <translation>lähdön tai maalin alla oleva hinta</translation>
    </message>
    <message>
        <source>a start or goal that is on a wall</source>
        <translation>seinän päällä oleva lähtö tai maali</translation>
    </message>
    <message>
        <source>the goal, which is on the start</source>
        <translation>lähdön päällä oleva maali</translation>
    </message>
    <message>
        <source>there is no map here; a table has a line such as 1,1,#,3 for each row</source>
        <translation>tässä ei ole karttaa; taulukossa kukin rivi on muotoa 1,1,#,3</translation>
    </message>
    <message>
        <source>column %1: %2 is not a cell; use a whole cost from 1 to 255, # for a wall, S and G</source>
        <translation>sarake %1: %2 ei ole ruutu; käytä kokonaislukua 1–255 (hinta) tai merkkejä # (seinä), S (lähtö) ja G (maali)</translation>
    </message>
    <message>
        <source>column %1: a second %2</source>
        <translation>sarake %1: toinen %2</translation>
    </message>
    <message>
        <source>%1: 0 could be a wall or plain ground; choose with --zero wall or --zero ground</source>
        <translation>%1: 0 voi olla seinä tai tavallista maata; valitse --zero wall tai --zero ground</translation>
    </message>
    <message>
        <source>%1: a table&apos;s name must end in .csv, .md or .tex</source>
        <translation>%1: taulukon nimen päätteen on oltava .csv, .md tai .tex</translation>
    </message>
    <message>
        <source>Table as CSV (*.csv)</source>
        <translation>CSV-taulukko (*.csv)</translation>
    </message>
    <message>
        <source>Table as Markdown (*.md)</source>
        <translation>Markdown-taulukko (*.md)</translation>
    </message>
    <message>
        <source>Table as LaTeX (*.tex)</source>
        <translation>LaTeX-taulukko (*.tex)</translation>
    </message>
    <message>
        <source>%1 is not a compression of Tiled&apos;s; they are zlib, gzip and zstd</source>
        <translation>%1 ei ole Tiledin pakkaustapa; niitä ovat zlib, gzip ja zstd</translation>
    </message>
    <message>
        <source>its cells are damaged, or are not the %1 that its size asks for</source>
        <translation>sen ruudut ovat vioittuneet, tai niitä ei ole koon edellyttämää määrää (%1)</translation>
    </message>
    <message>
        <source>it declares entities</source>
        <translation>siinä määritellään entiteettejä</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>tämä ei ole kelvollista XML:ää: %1</translation>
    </message>
    <message>
        <source>its elements are more than %1 deep</source>
        <translation>sen elementtien sisäkkäisyys on yli %1 tasoa</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>this is a tileset; open a map that uses it</source>
        <translation>tämä on laattajoukko; avaa kartta, joka käyttää sitä</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>tämä ei ole Tiled-kartta</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal and isometric maps have a square grid</source>
        <translation>kartan tyyppi on %1; vain ortogonaalisissa ja isometrisissä kartoissa on neliöruudukko</translation>
    </message>
    <message>
        <source>its tiles have no size</source>
        <translation>sen laatoilla ei ole kokoa</translation>
    </message>
    <message>
        <source>the layers are larger than the limit of %1 MB once they are unpacked</source>
        <translation>tasot ylittävät purettuina enimmäiskoon %1 Mt</translation>
    </message>
    <message>
        <source>layer %1: %2</source>
        <translation>taso %1: %2</translation>
    </message>
    <message>
        <source>the cost %1 became %2, since costs are whole numbers from 1 to 255</source>
        <translation>hinta %1 muutettiin arvoon %2, koska hinnat ovat kokonaislukuja 1–255</translation>
    </message>
    <message>
        <source>its objects&apos; outlines are longer than the limit of %1 cells</source>
        <translation>sen objektien ääriviivat ylittävät enimmäispituuden %1 ruutua</translation>
    </message>
    <message>
        <source>%1 is missing, so what it says of walls and costs is not known</source>
        <translation>%1 puuttuu, joten sen tiedot seinistä ja hinnoista eivät ole käytettävissä</translation>
    </message>
    <message>
        <source>%1: it is not obvious what the walls are; choose %2</source>
        <translation>%1: ei ole selvää, mitkä ovat seiniä; valitse %2</translation>
    </message>
    <message>
        <source>nothing on the map is marked by the property %1; choose %2</source>
        <translation>mitään kartalla ei ole merkitty ominaisuudella %1; valitse %2</translation>
    </message>
    <message>
        <source>there is no layer %1; choose %2</source>
        <translation>tasoa %1 ei ole; valitse %2</translation>
    </message>
    <message>
        <source>--walls-layer with one of %1</source>
        <translation>--walls-layer ja jokin tasoista %1</translation>
    </message>
    <message>
        <source>--walls-property with one of %1</source>
        <translation>--walls-property ja jokin ominaisuuksista %1</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Luolat</translation>
    </message>
    <message>
        <source>Rock at first, %</source>
        <translation>Kalliota aluksi, %</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Silotus</translation>
    </message>
    <message>
        <source>--size takes a width and a height, as in 64x40</source>
        <translation>--size vaatii leveyden ja korkeuden, esimerkiksi 64x40</translation>
    </message>
    <message>
        <source>“%1” is not a kind of map; they are %2</source>
        <translation>”%1” ei ole karttatyyppi; tyypit ovat %2</translation>
    </message>
    <message>
        <source>“%1” is not a parameter here; they are %2</source>
        <translation>”%1” ei kelpaa tässä parametriksi; parametrit ovat %2</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3</source>
        <translation>%1 vaatii kokonaisluvun väliltä %2–%3</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Sokkelo</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>Käytävän leveys</translation>
    </message>
    <message>
        <source>Loops, %</source>
        <translation>Silmukoita, %</translation>
    </message>
    <message>
        <source>Rooms and corridors</source>
        <translation>Huoneet ja käytävät</translation>
    </message>
    <message>
        <source>Largest room</source>
        <translation>Suurin huone</translation>
    </message>
    <message>
        <source>Random obstacles</source>
        <translation>Satunnaiset esteet</translation>
    </message>
    <message>
        <source>Walls, %</source>
        <translation>Seiniä, %</translation>
    </message>
    <message>
        <source>Largest block</source>
        <translation>Suurin este</translation>
    </message>
    <message>
        <source>Terrain with rivers and roads</source>
        <translation>Maasto, jossa on jokia ja teitä</translation>
    </message>
    <message>
        <source>Size of hills</source>
        <translation>Mäkien koko</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Joet</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Tie</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Ruoho</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Metsä</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Joki</translation>
    </message>
    <message>
        <source>Reopened from %1</source>
        <translation>Avattu uudelleen ruudusta %1</translation>
    </message>
    <message>
        <source>Improved from %1</source>
        <translation>Parannettu ruudusta %1</translation>
    </message>
    <message>
        <source>Opened again from %1</source>
        <translation>Lisätty taas jonoon ruudusta %1</translation>
    </message>
    <message>
        <source>Opened from %1</source>
        <translation>Avattu ruudusta %1</translation>
    </message>
    <message>
        <source>It is a wall, and no search enters one.</source>
        <translation>Se on seinä, eikä mikään haku mene seinään.</translation>
    </message>
    <message>
        <source>Walls cut it off from the start, so no way leads there.</source>
        <translation>Seinät erottavat sen lähdöstä, joten sinne ei ole reittiä.</translation>
    </message>
    <message>
        <source>The recording ends before the search comes here.</source>
        <translation>Tallenne päättyy ennen kuin haku ehtii tänne.</translation>
    </message>
    <message>
        <source>This algorithm looks at cells only near the way that it takes, and that never comes here.</source>
        <translation>Tämä algoritmi tutkii ruutuja vain reittinsä läheltä, eikä reitti kulje täältä.</translation>
    </message>
    <message>
        <source>The search ended without needing this cell.</source>
        <translation>Haku päättyi tarvitsematta tätä ruutua.</translation>
    </message>
    <message>
        <source>The search ended first. The nearest open cell, %1, was still waiting for its turn, with %2.</source>
        <translation>Haku päättyi sitä ennen. Lähin avoin ruutu, %1, odotti yhä vuoroaan arvoilla %2.</translation>
    </message>
    <message>
        <source>The goal went before it, with %1.</source>
        <translation>Maali meni sen edelle arvoilla %1.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>A cell and its values, as in &quot;(3, 4), with g 5, h 2, f 7&quot;</extracomment>
        <translation>%1 arvoilla %2</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Oikein: %1.</translation>
    </message>
    <message>
        <source>No: %1 has been expanded already. The next is %2.</source>
        <translation>Väärin: %1 on jo laajennettu. Seuraava on %2.</translation>
    </message>
    <message>
        <source>No: %1 is not waiting to be expanded. The next is %2.</source>
        <translation>Väärin: %1 ei ole avoin. Seuraava on %2.</translation>
    </message>
    <message>
        <source>Right: %1. It ties with %2, which the rule for ties puts first.</source>
        <translation>Oikein: %1. Sen kanssa tasoissa on %2, jonka tasapelisääntö asettaa edelle.</translation>
    </message>
    <message>
        <source>No: you chose %1. Ahead of it in the queue is %2.</source>
        <translation>Väärin: valitsit ruudun %1. Jonossa sen edellä on %2.</translation>
    </message>
    <message>
        <source>A search that was recorded elsewhere. It cannot follow edits, but its path is checked against them.</source>
        <translation>Muualla tallennettu haku. Se ei mukaudu muutoksiin, mutta sen reitti tarkistetaan niitä vasten.</translation>
    </message>
    <message>
        <source>the trace leads from %1 to %2</source>
        <translation>jälki johtaa ruudusta %1 ruutuun %2</translation>
    </message>
    <message>
        <source>an algorithm needs a name and a command</source>
        <translation>algoritmi tarvitsee nimen ja komennon</translation>
    </message>
    <message>
        <source>%1 has not been added on this machine</source>
        <translation>algoritmia %1 ei ole lisätty tällä koneella</translation>
    </message>
    <message>
        <source>the move from %1 to %2 enters a wall</source>
        <translation>liike ruudusta %1 ruutuun %2 osuu seinään</translation>
    </message>
    <message>
        <source>the move from %1 to %2 leaves the map</source>
        <translation>liike ruudusta %1 ruutuun %2 vie kartan ulkopuolelle</translation>
    </message>
    <message>
        <source>the move from %1 to %2 is diagonal, and the moves are 4-way</source>
        <translation>liike ruudusta %1 ruutuun %2 on vino, vaikka liikesuuntia on vain neljä</translation>
    </message>
    <message>
        <source>the move from %1 to %2 cuts a corner</source>
        <translation>liike ruudusta %1 ruutuun %2 oikaisee kulman</translation>
    </message>
    <message>
        <source>no move on the grid leads from %1 to %2</source>
        <translation>mikään ruudukon liike ei vie ruudusta %1 ruutuun %2</translation>
    </message>
    <message>
        <source>the line from %1 to %2 runs through a wall</source>
        <translation>jana pisteestä %1 pisteeseen %2 kulkee seinän läpi</translation>
    </message>
    <message>
        <source>the path begins at %2, and the start is %1</source>
        <translation>reitti alkaa kohdasta %2, vaikka lähtö on %1</translation>
    </message>
    <message>
        <source>the path ends at %1, and the goal is %2</source>
        <translation>reitti päättyy kohtaan %1, vaikka maali on %2</translation>
    </message>
    <message>
        <source>a trace in YAML can have 32 MB; write a longer one as JSON</source>
        <translation>YAML-jäljen enimmäiskoko on 32 Mt; kirjoita pidempi jälki JSON-muodossa</translation>
    </message>
    <message>
        <source>“path” must be a list of [x, y]</source>
        <translation>kentän ”path” on oltava lista pareja [x, y]</translation>
    </message>
    <message>
        <source>%1: event %2: %3</source>
        <translation>%1: tapahtuma %2: %3</translation>
    </message>
    <message>
        <source>%1: a trace on a grid needs “events”, with a source and a destination that have an x and a y</source>
        <translation>%1: ruudukon jälki tarvitsee kentän ”events” ja siihen tapahtumat source ja destination, joilla on x ja y</translation>
    </message>
    <message>
        <source>the trace has %1, which is outside the map</source>
        <translation>jäljessä on ruutu %1, joka on kartan ulkopuolella</translation>
    </message>
    <message>
        <source>the event needs an “x” and a “y”</source>
        <translation>tapahtuma tarvitsee kentät ”x” ja ”y”</translation>
    </message>
    <message>
        <source>%1 is outside the map</source>
        <translation>%1 on kartan ulkopuolella</translation>
    </message>
    <message>
        <source>it ended with no path, although there is one</source>
        <translation>se päättyi ilman reittiä, vaikka reitti on olemassa</translation>
    </message>
    <message>
        <source>Open, by f</source>
        <translation>Avoin lista</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Väli</translation>
    </message>
    <message>
        <source>Expanded interval</source>
        <translation>Laajennettu väli</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>Kielletty liike</translation>
    </message>
    <message>
        <source>Its path</source>
        <translation>Sen reitti</translation>
    </message>
    <message>
        <source>It searches from {cell} to {target}.</source>
        <translation>Se hakee reittiä ruudusta {cell} ruutuun {target}.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Haku</translation>
    </message>
    <message>
        <source>It expands {cell}, whose g is {g} and f is {f}.</source>
        <translation>Se laajentaa ruudun {cell}, jonka g on {g} ja f on {f}.</translation>
    </message>
    <message>
        <source>It opens {cell} from {target}, with g = {g} and f = {f}.</source>
        <translation>Se avaa ruudun {cell} ruudusta {target} arvoilla g = {g} ja f = {f}.</translation>
    </message>
    <message>
        <source>It gives {cell} the parent {target}, with g = {g} and f = {f}.</source>
        <translation>Se antaa ruudulle {cell} vanhemman {target} sekä arvot g = {g} ja f = {f}.</translation>
    </message>
    <message>
        <source>It has an event of its own at {cell}.</source>
        <translation>Sillä on oma tapahtuma ruudussa {cell}.</translation>
    </message>
    <message>
        <source>It expands an interval, as seen from its root. Its f is {value}.</source>
        <translation>Se laajentaa välin sen juuresta katsottuna. Välin f on {value}.</translation>
    </message>
    <message>
        <source>It opens an interval whose f is {value}.</source>
        <translation>Se avaa välin, jonka f on {value}.</translation>
    </message>
    <message>
        <source>Its path breaks the rules at {cell}.</source>
        <translation>Sen reitti rikkoo sääntöjä ruudussa {cell}.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Virhe</translation>
    </message>
    <message>
        <source>Its path keeps to the rules, and costs {value}.</source>
        <translation>Reitti noudattaa sääntöjä ja maksaa {value}.</translation>
    </message>
    <message>
        <source>It ends with no path, and there is none.</source>
        <translation>Se päättyy ilman reittiä, eikä reittiä olekaan.</translation>
    </message>
    <message>
        <source>It has given no sound path.</source>
        <translation>Se ei ole antanut kelvollista reittiä.</translation>
    </message>
    <message>
        <source>%1 could not be started (%2)</source>
        <translation>ohjelmaa %1 ei voitu käynnistää (%2)</translation>
    </message>
    <message>
        <source>it wrote no event for %1 s, and was stopped</source>
        <translation>se ei kirjoittanut tapahtumia %1 sekuntiin, joten se pysäytettiin</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>se kaatui</translation>
    </message>
    <message>
        <source>it ended with the exit code %1</source>
        <translation>ohjelma päättyi virheeseen (koodi %1)</translation>
    </message>
    <message>
        <source>it wrote over %1 lines, and was stopped</source>
        <translation>se kirjoitti yli %1 riviä, joten se pysäytettiin</translation>
    </message>
    <message>
        <source>%1 is not a JSON object</source>
        <translation>%1 ei ole JSON-olio</translation>
    </message>
    <message>
        <source>line %1 of its output: %2</source>
        <translation>sen tulosteen rivi %1: %2</translation>
    </message>
    <message>
        <source>Your own program. Its time includes starting it and reading its events.</source>
        <translation>Oma ohjelmasi. Sen aikaan sisältyvät käynnistys ja tapahtumien lukeminen.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Odotusaika</translation>
    </message>
    <message>
        <source>The seconds for which it may write no event before it is stopped.</source>
        <translation>Montako sekuntia ohjelma saa olla kirjoittamatta tapahtumia ennen kuin se pysäytetään.</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kartta</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 epäonnistui</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmi</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ajot</translation>
    </message>
    <message>
        <source>The queries that it ran. The other columns are means over them.</source>
        <translation>Ajetut kyselyt. Muut sarakkeet ovat niiden keskiarvoja.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Epäonnistui</translation>
    </message>
    <message>
        <source>Runs that gave up although there is a path. Their work counts, but they have no cost.</source>
        <translation>Ajot, jotka luovuttivat, vaikka reitti on olemassa. Niiden työ lasketaan mukaan, mutta hintaa niillä ei ole.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Suhde</translation>
    </message>
    <message>
        <source>%1, as a multiple of the best. One that did less of the job has none.</source>
        <translation>%1 suhteessa parhaaseen. Suhdetta ei anneta sille, joka teki tehtävästä muita vähemmän.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>ruutua</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Reitin pituus</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2 runs.</source>
        <translation>Peruttu, kun ajoista oli valmiina %1/%2.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n run(s) that could not begin, as in query %1 on %2: %3.</source>
        <translation>
            <numerusform>Pois jätettiin %n ajo, jota ei voitu aloittaa (kysely %1 kartalla %2: %3).</numerusform>
            <numerusform>Pois jätettiin %n ajoa, joita ei voitu aloittaa (esimerkiksi kysely %1 kartalla %2: %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with paths %2 over optimal</source>
        <translation>%1, reitit %2 optimaalista kalliimpia</translation>
    </message>
    <message>
        <source>%1: all are equal, at %2.</source>
        <translation>%1: kaikki ovat tasoissa (%2).</translation>
    </message>
    <message>
        <source>But at %1, best is %2.</source>
        <translation>Arvolla %1 paras on kuitenkin %2.</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>ei voi ajaa</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Askel</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>The algorithm, and the parameters that are not at their defaults</source>
        <translation>Algoritmi ja oletusarvoista poikkeavat parametrit</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Against the cheapest path on the grid</source>
        <translation>Verrattuna ruudukon halvimpaan reittiin</translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation>%1 askelittain</translation>
    </message>
    <message>
        <source>Work against cost</source>
        <translation>Työ ja hinta</translation>
    </message>
    <message>
        <source>a map needs at least one row and one column</source>
        <translation>kartassa on oltava ainakin yksi rivi ja yksi sarake</translation>
    </message>
    <message>
        <source>the map is %1 × %2 cells; the limit is %3 × %3</source>
        <translation>kartan koko on %1 × %2 ruutua; enimmäiskoko on %3 × %3</translation>
    </message>
    <message>
        <source>4-way</source>
        <translation>4 suuntaa</translation>
    </message>
    <message>
        <source>8-way</source>
        <translation>8 suuntaa</translation>
    </message>
    <message>
        <source>8-way, cut</source>
        <translation>8, kulmitse</translation>
    </message>
    <message>
        <source>8-way, squeeze</source>
        <translation>8, raoista</translation>
    </message>
    <message>
        <source>No diagonal moves</source>
        <translation>Ei vinoliikkeitä</translation>
    </message>
    <message>
        <source>A diagonal move needs both cells beside it free</source>
        <translation>Vinoliike vaatii, että molemmat viereiset ruudut ovat vapaita</translation>
    </message>
    <message>
        <source>A diagonal move needs one cell beside it free</source>
        <translation>Vinoliike vaatii, että toinen viereisistä ruuduista on vapaa</translation>
    </message>
    <message>
        <source>A diagonal move may pass between two walls</source>
        <translation>Vinoliike saa kulkea kahden seinän välistä</translation>
    </message>
    <message>
        <source>“%1” is not a movement rule; the rules are 4, 8, 8-cut and 8-squeeze</source>
        <translation>”%1” ei ole liikesääntö; säännöt ovat 4, 8, 8-cut ja 8-squeeze</translation>
    </message>
    <message>
        <source>there is no start</source>
        <translation>lähtö puuttuu</translation>
    </message>
    <message>
        <source>there is no goal</source>
        <translation>maali puuttuu</translation>
    </message>
    <message>
        <source>the start %1 is outside the %2 map</source>
        <translation>lähtö %1 on kartan (%2) ulkopuolella</translation>
    </message>
    <message>
        <source>the goal %1 is outside the %2 map</source>
        <translation>maali %1 on kartan (%2) ulkopuolella</translation>
    </message>
    <message>
        <source>the start is on a wall, at %1</source>
        <translation>lähtö on seinän päällä ruudussa %1</translation>
    </message>
    <message>
        <source>the goal is on a wall, at %1</source>
        <translation>maali on seinän päällä ruudussa %1</translation>
    </message>
    <message>
        <source>unit %1: %2</source>
        <translation>yksikkö %1: %2</translation>
    </message>
    <message>
        <source>The estimated cost of the rest of the way, as the unit has learned it</source>
        <translation>Yksikön oppima arvio loppumatkan hinnasta</translation>
    </message>
    <message>
        <source>The h of {cell} is now {h}, which is {value} above its first estimate.</source>
        <translation>Ruudun {cell} h on nyt {h} eli {value} suurempi kuin sen alkuarvio.</translation>
    </message>
    <message>
        <source>The first estimate of {cell}, {h}, holds so far, so there is nothing to store.</source>
        <translation>Ruudun {cell} alkuarvio {h} pätee yhä, joten tallennettavaa ei ole.</translation>
    </message>
    <message>
        <source>c + h</source>
        <translation>c + h</translation>
    </message>
    <message>
        <source>The neighbour&apos;s score: the move, and the estimate from there</source>
        <translation>Naapurin pisteet: liikkeen hinta ja arvio siitä eteenpäin</translation>
    </message>
    <message>
        <source>c</source>
        <translation>c</translation>
    </message>
    <message>
        <source>The cost of the move</source>
        <translation>Liikkeen hinta</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Naapurit</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>Naapuri</translation>
    </message>
    <message>
        <source>score each neighbour: c + h</source>
        <translation>pisteytä naapurit: c + h</translation>
    </message>
    <message>
        <source>raise h here to the lowest</source>
        <translation>korota oma h pienimpään niistä</translation>
    </message>
    <message>
        <source>The best neighbour of {cell} scores {value}. That is what its own h says, so there is nothing to learn.</source>
        <translation>Ruudun {cell} paras naapuri saa pisteet {value}. Ruudun oma h on sama, joten opittavaa ei ole.</translation>
    </message>
    <message>
        <source>Even the best neighbour of {cell} scores {value}. Its own h was too low, and is raised to that.</source>
        <translation>Ruudun {cell} paraskin naapuri saa pisteet {value}. Ruudun oma h oli liian pieni, ja se korotetaan tähän arvoon.</translation>
    </message>
    <message>
        <source>{cell} scores {f}: {c} for the move, and an estimated {h} from there.</source>
        <translation>Ruutu {cell} saa pisteet {f}: liikkeen hinta on {c} ja arvio siitä eteenpäin {h}.</translation>
    </message>
    <message>
        <source>move to that neighbour</source>
        <translation>siirry siihen naapuriin</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Ennakointi</translation>
    </message>
    <message>
        <source>The most cells that one search expands. More of them learn faster, and make the move that waits for them slower.</source>
        <translation>Montako ruutua yksi haku enintään laajentaa. Suurempi määrä nopeuttaa oppimista mutta hidastaa liikettä, joka odottaa hakua.</translation>
    </message>
    <message>
        <source>Best open cell</source>
        <translation>Paras avoin ruutu</translation>
    </message>
    <message>
        <source>The unit begins a small search from {cell}, by the estimates that it has learned.</source>
        <translation>Yksikkö aloittaa ruudusta {cell} pienen haun oppimiensa arvioiden pohjalta.</translation>
    </message>
    <message>
        <source>The unit plans its way through the search&apos;s tree, as far as that sees. That much costs {value}.</source>
        <translation>Yksikkö suunnittelee reittinsä hakupuuta pitkin niin pitkälle kuin puu ulottuu. Tämän osuuden hinta on {value}.</translation>
    </message>
    <message>
        <source>F = f of the best open cell</source>
        <translation>F = parhaan avoimen ruudun f</translation>
    </message>
    <message>
        <source>closed cells: h = F − g</source>
        <translation>suljetut ruudut: h = F − g</translation>
    </message>
    <message>
        <source>The best open cell is {cell}, with f = {value}. No path costs less, so each closed cell&apos;s h becomes that, less its own g.</source>
        <translation>Paras avoin ruutu on {cell}, ja sen f = {value}. Mikään reitti ei ole halvempi, joten kunkin suljetun ruudun h:ksi tulee tämä arvo miinus ruudun oma g.</translation>
    </message>
    <message>
        <source>The search runs backwards from the goal, {cell}, so that what it finds stays true while the unit moves.</source>
        <translation>Haku etenee takaperin maalista {cell}, jotta sen tulokset pätevät yksikön liikkuessakin.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Korjaus</translation>
    </message>
    <message>
        <source>The search has run out of cells: on the unit&apos;s map, no path leads from {cell} to the goal.</source>
        <translation>Haulta loppuivat ruudut: yksikön kartalla ruudusta {cell} ei ole reittiä maaliin.</translation>
    </message>
    <message>
        <source>Nothing that is left in the queue can change the unit&apos;s way. From {cell} it costs {value}.</source>
        <translation>Mikään jonoon jäänyt ei voi enää muuttaa yksikön reittiä. Sen hinta ruudusta {cell} on {value}.</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Anturi</translation>
    </message>
    <message>
        <source>How many cells far the unit sees. It takes what it has not seen for plain ground. With 0 it knows the whole map.</source>
        <translation>Monenko ruudun päähän yksikkö näkee. Se olettaa tavalliseksi maaksi kaiken, mitä ei ole nähnyt. Arvolla 0 se tuntee koko kartan.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Alku</translation>
    </message>
    <message>
        <source>Cells expanded before the first move</source>
        <translation>Ennen ensimmäistä liikettä laajennetut ruudut</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Huippu</translation>
    </message>
    <message>
        <source>The most cells expanded for any one move</source>
        <translation>Suurin yhtä liikettä varten laajennettujen ruutujen määrä</translation>
    </message>
    <message>
        <source>Revisits</source>
        <translation>Paluut</translation>
    </message>
    <message>
        <source>Moves into a cell where the unit had been before, in its last trial</source>
        <translation>Viimeisen yrityksen liikkeet ruutuihin, joissa yksikkö oli jo käynyt</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Korjaukset</translation>
    </message>
    <message>
        <source>How often the unit met a change of its map or its goal</source>
        <translation>Montako kertaa yksikkö kohtasi karttansa tai maalinsa muutoksen</translation>
    </message>
    <message>
        <source>Cells expanded on meeting a change, on average</source>
        <translation>Muutosta kohti keskimäärin laajennetut ruudut</translation>
    </message>
    <message>
        <source>trial %1, from %2</source>
        <translation>yritys %1, aluksi %2</translation>
    </message>
    <message>
        <source>Cost by trial</source>
        <translation>Hinta yrityksittäin</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Yritys</translation>
    </message>
    <message>
        <source>Work on meeting each change</source>
        <translation>Työ kunkin muutoksen kohdalla</translation>
    </message>
    <message>
        <source>not there after %1 ticks</source>
        <translation>ei perillä %1 tahdin jälkeen</translation>
    </message>
    <message>
        <source>jammed</source>
        <translation>jumissa</translation>
    </message>
    <message>
        <source>the way opened where the unit could not see it</source>
        <translation>reitti avautui paikassa, jota yksikkö ei nähnyt</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Yritykset</translation>
    </message>
    <message>
        <source>The unit walks again from the start with what it has learned, until a trial teaches it nothing or there have been this many. The result is that of the last.</source>
        <translation>Yksikkö kulkee yhä uudelleen lähdöstä oppimansa turvin, kunnes yritys ei enää opeta mitään tai yrityksiä on näin monta. Tulos on viimeisen yrityksen.</translation>
    </message>
    <message>
        <source>Open {cell}, where the unit stands, with g = 0.</source>
        <translation>Avaa ruutu {cell}, jossa yksikkö seisoo, arvolla g = 0.</translation>
    </message>
    <message>
        <source>The last trial is over. The way that the unit went in it costs {value}.</source>
        <translation>Viimeinen yritys on päättynyt. Yksikön siinä kulkeman reitin hinta on {value}.</translation>
    </message>
    <message>
        <source>The unit gives up at {seconds} s, although there is a path.</source>
        <translation>Yksikkö luovuttaa hetkellä {seconds} s, vaikka reitti on olemassa.</translation>
    </message>
    <message>
        <source>The unit sets out from {cell}. It takes all that lies in fog for plain ground.</source>
        <translation>Yksikkö lähtee ruudusta {cell}. Se olettaa kaiken sumun peittämän tavalliseksi maaksi.</translation>
    </message>
    <message>
        <source>The unit sets out from {cell} for {target}. It knows the whole map.</source>
        <translation>Yksikkö lähtee ruudusta {cell} kohti ruutua {target}. Se tuntee koko kartan.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Yritys %1</translation>
    </message>
    <message>
        <source>The unit sees cells that are not as it believed, and corrects its map. Cells: {value}.</source>
        <translation>Yksikkö näkee ruutuja, jotka eivät ole sellaisia kuin se luuli, ja korjaa karttaansa. Ruutuja: {value}.</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Havainto</translation>
    </message>
    <message>
        <source>No path leads on from {cell} just now. The unit waits, since there are edits to come.</source>
        <translation>Ruudusta {cell} ei juuri nyt ole reittiä eteenpäin. Yksikkö odottaa, koska muutoksia on vielä tulossa.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Odotus</translation>
    </message>
    <message>
        <source>if h rose, walk another trial</source>
        <translation>jos h nousi, yritä uudelleen</translation>
    </message>
    <message>
        <source>Trial {value} begins. The unit is back at the start, and keeps what it has learned.</source>
        <translation>Yritys {value} alkaa. Yksikkö on taas lähtöruudussa ja muistaa oppimansa.</translation>
    </message>
    <message>
        <source>Trial {value}</source>
        <translation>Yritys {value}</translation>
    </message>
    <message>
        <source>Sight tests</source>
        <translation>Näkölinjatestit</translation>
    </message>
    <message>
        <source>Lines that were checked for walls</source>
        <translation>Linjat, joilta tarkistettiin, osuvatko ne seinään</translation>
    </message>
    <message>
        <source>{cell} is already open with g = {g}, and expanding {target} offers it nothing cheaper.</source>
        <translation>Ruutu {cell} on jo avoin arvolla g = {g}, eikä ruudun {target} laajentaminen tarjoa sille halvempaa reittiä.</translation>
    </message>
    <message>
        <source>{target} sees {cell}: the line between them touches no wall, and costs {value}.</source>
        <translation>Ruudusta {target} näkyy ruutu {cell}: niiden välinen linja ei osu seinään, ja sen hinta on {value}.</translation>
    </message>
    <message>
        <source>{target} does not see {cell}: the line between them touches a wall.</source>
        <translation>Ruudusta {target} ei näy ruutua {cell}: niiden välinen linja osuu seinään.</translation>
    </message>
    <message>
        <source>take the cheaper of two ways</source>
        <translation>valitse kahdesta halvempi</translation>
    </message>
    <message>
        <source>The line from {target} is cheaper: the g of {cell} falls from {was} to {g}, and {target} becomes its parent.</source>
        <translation>Linja ruudusta {target} on halvempi: ruudun {cell} g laskee arvosta {was} arvoon {g}, ja sen vanhemmaksi tulee {target}.</translation>
    </message>
    <message>
        <source>The cost of the best way found to the cell</source>
        <translation>Parhaan ruutuun löydetyn reitin hinta</translation>
    </message>
    <message>
        <source>The number of moves from the start</source>
        <translation>Liikkeiden määrä lähdöstä</translation>
    </message>
    <message>
        <source>The estimated cost of the rest of the way</source>
        <translation>Arvio loppumatkan hinnasta</translation>
    </message>
    <message>
        <source>f</source>
        <translation>f</translation>
    </message>
    <message>
        <source>g + h: the estimated cost of a whole path through the cell</source>
        <translation>g + h: arvio koko reitin hinnasta ruudun kautta</translation>
    </message>
    <message>
        <source>Open the start, {cell}. Nothing has been walked yet, so its g is 0.</source>
        <translation>Avaa lähtöruutu {cell}. Matkaa ei ole vielä kuljettu, joten sen g on 0.</translation>
    </message>
    <message>
        <source>Take {cell} from the open list: no open cell has a lower f. Its f is {f}: {g} walked plus an estimated {h} to go.</source>
        <translation>Ota ruutu {cell} avoimelta listalta: minkään avoimen ruudun f ei ole pienempi. Sen f on {f}: kuljettu {g} ja jäljellä arviolta {h}.</translation>
    </message>
    <message>
        <source>{cell} has not been reached before. Open it with g = {g} and {target} as its parent.</source>
        <translation>Ruutua {cell} ei ole vielä saavutettu. Avaa se arvolla g = {g} ja aseta sen vanhemmaksi {target}.</translation>
    </message>
    <message>
        <source>The way through {target} is cheaper: the g of {cell} falls from {was} to {g}, and {target} becomes its parent.</source>
        <translation>Reitti ruudun {target} kautta on halvempi: ruudun {cell} g laskee arvosta {was} arvoon {g}, ja sen vanhemmaksi tulee {target}.</translation>
    </message>
    <message>
        <source>{cell} is already open with g = {g}. The way through {target} would cost {offer}, which is no better.</source>
        <translation>Ruutu {cell} on jo avoin arvolla g = {g}. Reitti ruudun {target} kautta maksaisi {offer}, joten se ei ole parempi.</translation>
    </message>
    <message>
        <source>{cell} is already closed, so it is left alone.</source>
        <translation>Ruutu {cell} on jo suljettu, joten se ohitetaan.</translation>
    </message>
    <message>
        <source>Follow the parents back from the goal to the start. The path costs {value}.</source>
        <translation>Seuraa vanhempia maalista takaisin lähtöön. Reitin hinta on {value}.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Reitti</translation>
    </message>
    <message>
        <source>No cell is left open and the goal was never reached, so there is no path.</source>
        <translation>Avoimia ruutuja ei ole jäljellä eikä maalia saavutettu, joten reittiä ei ole.</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Ei reittiä</translation>
    </message>
    <message>
        <source>The budget has run out. A path exists, but it has not been found.</source>
        <translation>Budjetti loppui. Reitti on olemassa, mutta sitä ei löydetty.</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Luovutti</translation>
    </message>
    <message>
        <source>{cell} is the goal, so the search stops as soon as it is opened.</source>
        <translation>Ruutu {cell} on maali, joten haku päättyy heti, kun se avataan.</translation>
    </message>
    <message>
        <source>Follow the parents back from the goal. This search takes no notice of costly ground; on the real map its path costs {value}.</source>
        <translation>Seuraa vanhempia maalista takaisin. Tämä haku ei ota kallista maastoa huomioon; todellisella kartalla sen reitin hinta on {value}.</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>Naapurijärjestys</translation>
    </message>
    <message>
        <source>The order in which a cell&apos;s neighbours are tried. The diagonals follow, clockwise.</source>
        <translation>Järjestys, jossa ruudun naapureita kokeillaan. Vinosuunnat tulevat lopuksi myötäpäivään.</translation>
    </message>
    <message>
        <source>N, E, S, W</source>
        <translation>↑, →, ↓, ←</translation>
    </message>
    <message>
        <source>W, N, E, S</source>
        <translation>←, ↑, →, ↓</translation>
    </message>
    <message>
        <source>Goal test</source>
        <translation>Maalitesti</translation>
    </message>
    <message>
        <source>Stopping as soon as the goal is generated saves work, but can miss a cheaper way to it.</source>
        <translation>Lopettaminen heti maalin avaamiseen säästää työtä, mutta halvempi reitti voi jäädä löytymättä.</translation>
    </message>
    <message>
        <source>when selected</source>
        <translation>valittaessa</translation>
    </message>
    <message>
        <source>when generated</source>
        <translation>avattaessa</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Tasapelit</translation>
    </message>
    <message>
        <source>Which of the open cells with equal priority goes first. With equal g too, it is the uppermost, then the leftmost.</source>
        <translation>Mikä prioriteetiltaan yhtä hyvistä avoimista ruuduista valitaan ensin. Jos myös g on sama, valitaan ylin ja sitten vasemmanpuoleisin.</translation>
    </message>
    <message>
        <source>larger g</source>
        <translation>suurempi g</translation>
    </message>
    <message>
        <source>first in</source>
        <translation>vanhin</translation>
    </message>
    <message>
        <source>last in</source>
        <translation>uusin</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristiikka</translation>
    </message>
    <message>
        <source>How the remaining cost is estimated. The exact one is Manhattan for 4-way moves and octile for 8-way moves, where Manhattan overestimates.</source>
        <translation>Miten jäljellä oleva hinta arvioidaan. Tarkka arvio on 4 suunnan liikkeillä Manhattan ja 8 suunnan liikkeillä oktiili; niillä Manhattan yliarvioi.</translation>
    </message>
    <message>
        <source>exact for the moves</source>
        <translation>liikkeille tarkka</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>octile</source>
        <translation>oktiili</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>euklidinen</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tšebyšov</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>nolla</translation>
    </message>
    <message>
        <source>The cells from {cell} to {target} are a sector. Free cells that are joined within it make a piece, and it has {value}.</source>
        <translation>Ruudut {cell}–{target} muodostavat sektorin. Sen sisällä toisiinsa yhteydessä olevat vapaat ruudut muodostavat palan, ja paloja on {value}.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektorit</translation>
    </message>
    <message>
        <source>The border is free on both sides here: a window of width {value}. Its middle, {cell}, is a portal.</source>
        <translation>Raja on tässä vapaa molemmin puolin: se on ikkuna, jonka leveys on {value}. Sen keskikohta {cell} on portaali.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portaalit</translation>
    </message>
    <message>
        <source>cut sectors, and find portals</source>
        <translation>jaa sektoreihin, etsi portaalit</translation>
    </message>
    <message>
        <source>join portals; label islands</source>
        <translation>liitä portaalit, nimeä saaret</translation>
    </message>
    <message>
        <source>This sector has {value} portals. Join those of one piece, each pair at the cost of the cheapest way within the sector.</source>
        <translation>Tässä sektorissa portaaleja on {value}. Yhdistä saman palan portaalit pareittain; hinnaksi tulee halvin reitti sektorin sisällä.</translation>
    </message>
    <message>
        <source>From {cell} across the sector and out through {target} costs {value}.</source>
        <translation>Matka ruudusta {cell} sektorin poikki ja ulos ruudun {target} kautta maksaa {value}.</translation>
    </message>
    <message>
        <source>Windows join the piece at {cell} with others into an island, of area {value}. No path leads off an island.</source>
        <translation>Ikkunat yhdistävät ruudun {cell} palan muiden kanssa saareksi, jonka pinta-ala on {value}. Saarelta ei johda reittiä pois.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Saaret</translation>
    </message>
    <message>
        <source>The graph is ready, and serves every request. Of the free cells, {value}% lie in sectors that are all plain ground.</source>
        <translation>Graafi on valmis ja palvelee kaikkia pyyntöjä. Vapaista ruuduista {value}&#xa0;% on sektoreissa, joissa on vain tavallista maata.</translation>
    </message>
    <message>
        <source>A* over portals from each source</source>
        <translation>portaalien A* joka lähteestä</translation>
    </message>
    <message>
        <source>stop at the goal or a route</source>
        <translation>lopeta maaliin tai reitille</translation>
    </message>
    <message>
        <source>The source&apos;s piece has a way out through {cell}. Open that portal, with f = {f}.</source>
        <translation>Lähteen palasta pääsee ulos ruudun {cell} kautta. Avaa tämä portaali arvolla f = {f}.</translation>
    </message>
    <message>
        <source>Take the portal {cell}, whose f of {f} is the lowest, and look across the sector that it leads into.</source>
        <translation>Ota portaali {cell}, jonka f on pienin ({f}), ja tutki sektori, johon se johtaa.</translation>
    </message>
    <message>
        <source>The portal {cell} has not been reached before. Open it with f = {f}, and {target} as its parent.</source>
        <translation>Portaalia {cell} ei ole vielä saavutettu. Avaa se arvolla f = {f} ja aseta sen vanhemmaksi {target}.</translation>
    </message>
    <message>
        <source>The way through {target} is cheaper: the g of {cell} falls from {was} to {g}.</source>
        <translation>Reitti portaalin {target} kautta on halvempi: portaalin {cell} g laskee arvosta {was} arvoon {g}.</translation>
    </message>
    <message>
        <source>{cell} is already open, and the way through {target} is no better.</source>
        <translation>Portaali {cell} on jo avoin, eikä reitti portaalin {target} kautta ole parempi.</translation>
    </message>
    <message>
        <source>The window at {cell} has already been crossed, so it is left alone.</source>
        <translation>Ruudun {cell} ikkunasta on jo kuljettu, joten se ohitetaan.</translation>
    </message>
    <message>
        <source>Portal search</source>
        <translation>Portaalihaku</translation>
    </message>
    <message>
        <source>A request comes for the way to {cell}. Units asking: {value}.</source>
        <translation>Saapuu pyyntö reitistä ruutuun {cell}. Pyytäviä yksiköitä: {value}.</translation>
    </message>
    <message>
        <source>{cell} is on another island than the goal, so there is no path, and no need to search.</source>
        <translation>Ruutu {cell} on eri saarella kuin maali, joten reittiä ei ole eikä hakua tarvita.</translation>
    </message>
    <message>
        <source>Join the source {cell} to the portals of its piece.</source>
        <translation>Yhdistä lähde {cell} oman palansa portaaleihin.</translation>
    </message>
    <message>
        <source>No open portal can better the route from {cell} to the goal, which costs {value}. Store it.</source>
        <translation>Mikään avoin portaali ei voi parantaa ruudusta {cell} maaliin johtavaa reittiä, jonka hinta on {value}. Tallenna se.</translation>
    </message>
    <message>
        <source>This portal is on a stored route, so the search stops: the route from {cell} merges into that, and costs {value} in all.</source>
        <translation>Tämä portaali on tallennetulla reitillä, joten haku päättyy: reitti ruudusta {cell} yhtyy siihen, ja sen kokonaishinta on {value}.</translation>
    </message>
    <message>
        <source>The routes are ready. Only the pieces that they pass need a field: {value} in all.</source>
        <translation>Reitit ovat valmiit. Kenttä tarvitaan vain paloihin, joiden kautta ne kulkevat. Niitä on yhteensä {value}.</translation>
    </message>
    <message>
        <source>The cost from the cell to where the waves began</source>
        <translation>Hinta ruudusta aaltojen alkukohtaan</translation>
    </message>
    <message>
        <source>{cell} sees the goal over plain ground, so a unit there needs no arrow. Its D is {value}.</source>
        <translation>Ruudusta {cell} näkyy maali tavallisen maan yli, joten siinä oleva yksikkö ei tarvitse nuolta. Ruudun D on {value}.</translation>
    </message>
    <message>
        <source>{cell}, with D = {d}, is at the edge of sight. The wave goes on from it into the shadow.</source>
        <translation>Ruutu {cell}, jonka D = {d}, on näkyvyyden rajalla. Aalto jatkaa siitä varjoon.</translation>
    </message>
    <message>
        <source>The cache has this under the id {value}, and nothing in it has changed. There is nothing to integrate.</source>
        <translation>Tämä on välimuistissa tunnuksella {value}, eikä siinä ole muuttunut mitään. Integroitavaa ei ole.</translation>
    </message>
    <message>
        <source>The sector from {cell} to {target} is dirty. Rebuild its pieces and windows, and rejoin the portals in it and beside it. The rest of the graph stays.</source>
        <translation>Sektori {cell}–{target} on muuttunut. Muodosta sen palat ja ikkunat uudelleen ja yhdistä uudelleen sen ja viereisten sektorien portaalit. Muu graafi säilyy.</translation>
    </message>
    <message>
        <source>the fields of so many goals need more than 1 GB</source>
        <translation>näin monen maalin kentät tarvitsevat yli 1 Gt muistia</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektori</translation>
    </message>
    <message>
        <source>The side of a sector, in cells. Large ones give better paths, and more cells to integrate.</source>
        <translation>Sektorin sivu ruutuina. Suuret sektorit antavat parempia reittejä, mutta integroitavia ruutuja on enemmän.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Näkölinja</translation>
    </message>
    <message>
        <source>Cells that see the goal over plain ground need no arrow: a unit there heads straight for it.</source>
        <translation>Ruudut, joista maali näkyy tavallisen maan yli, eivät tarvitse nuolta: niistä yksikkö suuntaa suoraan maaliin.</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>Osumat</translation>
    </message>
    <message>
        <source>How often the cache had what was needed</source>
        <translation>Kuinka usein tarvittava löytyi välimuistista</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>Uusitut</translation>
    </message>
    <message>
        <source>Sectors that scheduled edits made dirty</source>
        <translation>Sektorit, joita ajastetut muutokset koskivat</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Klusteri</translation>
    </message>
    <message>
        <source>The side of a cluster, in cells. Large ones make the graph smaller, and the legs longer.</source>
        <translation>Klusterin sivu ruutuina. Suuret klusterit pienentävät graafia ja pidentävät osuuksia.</translation>
    </message>
    <message>
        <source>cut the map into clusters</source>
        <translation>jaa kartta klustereihin</translation>
    </message>
    <message>
        <source>Cut the map into square clusters: {value} of them. What is found out about those serves every query.</source>
        <translation>Jaa kartta neliömäisiin klustereihin. Niitä tulee {value}. Niistä selvitetyt tiedot palvelevat kaikkia kyselyjä.</translation>
    </message>
    <message>
        <source>Each gap in this cluster&apos;s border gets a transition, and a wide one two: {value} in all. A search within the cluster joins them.</source>
        <translation>Jokainen tämän klusterin rajan aukko saa siirtymän ja leveä aukko kaksi: yhteensä {value}. Haku klusterin sisällä yhdistää ne.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Sukupolvet</translation>
    </message>
    <message>
        <source>How long each cluster&apos;s sixteen heuristics are bred. The scene&apos;s seed drives that.</source>
        <translation>Kuinka kauan kunkin klusterin kuuttatoista heuristiikkaa jalostetaan. Tilanteen siemen ohjaa jalostusta.</translation>
    </message>
    <message>
        <source>Abstract</source>
        <translation>Abstraktit</translation>
    </message>
    <message>
        <source>Of the nodes expanded, those of the abstract graph</source>
        <translation>Laajennetuista solmuista abstraktiin graafiin kuuluvat</translation>
    </message>
    <message>
        <source>Unsmoothed</source>
        <translation>Silottamaton</translation>
    </message>
    <message>
        <source>What the path cost before it was smoothed</source>
        <translation>Reitin hinta ennen silotusta</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Solmut</translation>
    </message>
    <message>
        <source>The size of the abstract graph: two nodes for each transition</source>
        <translation>Abstraktin graafin koko: kaksi solmua siirtymää kohti</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kaaret</translation>
    </message>
    <message>
        <source>Those of the abstract graph, on all of its levels</source>
        <translation>Abstraktin graafin kaaret sen kaikilla tasoilla</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Silota</translation>
    </message>
    <message>
        <source>Cuts the detours to the transitions short, wherever a straight line is cheaper.</source>
        <translation>Oikaisee siirtymien aiheuttamat mutkat aina, kun suora linja on halvempi.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Solmu</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Siirtymä</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kaari</translation>
    </message>
    <message>
        <source>Abstract route</source>
        <translation>Abstrakti reitti</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Oikotie</translation>
    </message>
    <message>
        <source>join each one&apos;s transitions</source>
        <translation>yhdistä kunkin siirtymät</translation>
    </message>
    <message>
        <source>An edge leads from {cell} to {target}, and over the border there. It costs {value}.</source>
        <translation>Kaari johtaa ruudusta {cell} ruutuun {target} ja siitä rajan yli. Sen hinta on {value}.</translation>
    </message>
    <message>
        <source>join the ends to the graph</source>
        <translation>liitä päätepisteet graafiin</translation>
    </message>
    <message>
        <source>run A* on the graph</source>
        <translation>aja A* graafissa</translation>
    </message>
    <message>
        <source>refine it, level by level</source>
        <translation>tarkenna taso kerrallaan</translation>
    </message>
    <message>
        <source>each leg: A* with the evolved h</source>
        <translation>osuudet: A* ja jalostettu h</translation>
    </message>
    <message>
        <source>each leg: A* within its part</source>
        <translation>osuudet: A* oman osan sisällä</translation>
    </message>
    <message>
        <source>cut detours short</source>
        <translation>oikaise mutkat</translation>
    </message>
    <message>
        <source>Open the node at {cell}, with g = {g}.</source>
        <translation>Avaa ruudun {cell} solmu arvolla g = {g}.</translation>
    </message>
    <message>
        <source>Take the node at {cell}: no open one has a lower f. Its f is {f}: {g} so far plus an estimated {h} to go.</source>
        <translation>Ota ruudun {cell} solmu: minkään avoimen solmun f ei ole pienempi. Sen f on {f}: kuljettu {g} ja jäljellä arviolta {h}.</translation>
    </message>
    <message>
        <source>An edge leads on to the node at {cell}. Open it with g = {g}.</source>
        <translation>Kaari johtaa edelleen ruudun {cell} solmuun. Avaa se arvolla g = {g}.</translation>
    </message>
    <message>
        <source>The edge from {target} is a cheaper way to {cell}: its g falls from {was} to {g}.</source>
        <translation>Kaari solmusta {target} on halvempi reitti solmuun {cell}: sen g laskee arvosta {was} arvoon {g}.</translation>
    </message>
    <message>
        <source>The node at {cell} is already open with g = {g}, and this edge is no better.</source>
        <translation>Ruudun {cell} solmu on jo avoin arvolla g = {g}, eikä tämä kaari ole parempi.</translation>
    </message>
    <message>
        <source>The node at {cell} is done with, so it is left alone.</source>
        <translation>Ruudun {cell} solmu on jo käsitelty, joten se ohitetaan.</translation>
    </message>
    <message>
        <source>Open {cell}, where the leg begins, with g = 0.</source>
        <translation>Avaa ruutu {cell}, josta osuus alkaa, arvolla g = 0.</translation>
    </message>
    <message>
        <source>Search the start&apos;s part and the goal&apos;s, to join both ends to the transitions there.</source>
        <translation>Tee haku lähdön ja maalin osissa, jotta molemmat päätepisteet liittyvät oman osansa siirtymiin.</translation>
    </message>
    <message>
        <source>Abstract search</source>
        <translation>Abstrakti haku</translation>
    </message>
    <message>
        <source>No open node can beat this route over the transitions. It costs {value}.</source>
        <translation>Mikään avoin solmu ei voi parantaa tätä siirtymien kautta kulkevaa reittiä. Sen hinta on {value}.</translation>
    </message>
    <message>
        <source>The route crosses this group by one edge of level {value}. Find that again on the level below.</source>
        <translation>Reitti ylittää tämän ryhmän yhdellä tason {value} kaarella. Etsi sama väli uudelleen alemmalla tasolla.</translation>
    </message>
    <message>
        <source>Level {value}</source>
        <translation>Taso {value}</translation>
    </message>
    <message>
        <source>Refine the leg from {cell} to {target}, by an A* that stays in this part.</source>
        <translation>Tarkenna osuus ruudusta {cell} ruutuun {target} A*-haulla, joka pysyy tässä osassa.</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>Tarkennus</translation>
    </message>
    <message>
        <source>The leg reaches {cell}, and costs {value}.</source>
        <translation>Osuus päättyy ruutuun {cell}, ja sen hinta on {value}.</translation>
    </message>
    <message>
        <source>In the open, a straight line to {cell} costs {value}, which nothing can beat. It needs no search.</source>
        <translation>Aukealla suora linja ruutuun {cell} maksaa {value}, eikä halvempaa voi olla. Hakua ei tarvita.</translation>
    </message>
    <message>
        <source>The path bends to pass through the transitions. From each of its cells, look for a cheaper line to a later one.</source>
        <translation>Reitti mutkittelee siirtymien kautta. Etsi sen jokaisesta ruudusta halvempaa linjaa johonkin myöhempään ruutuun.</translation>
    </message>
    <message>
        <source>A line from {cell} saves {value}.</source>
        <translation>Linja ruudusta {cell} säästää {value}.</translation>
    </message>
    <message>
        <source>Smoothing has saved {value} in all.</source>
        <translation>Silotus säästi yhteensä {value}.</translation>
    </message>
    <message>
        <source>The path costs {value}.</source>
        <translation>Reitin hinta on {value}.</translation>
    </message>
    <message>
        <source>No node is left open. Every way between two parts has a transition, so there is no path.</source>
        <translation>Avoimia solmuja ei ole jäljellä. Jokaisella kahden osan välisellä kulkutiellä on siirtymä, joten reittiä ei ole.</translation>
    </message>
    <message>
        <source>Walls by cluster</source>
        <translation>Seinät klustereittain</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Keskipiste</translation>
    </message>
    <message>
        <source>The points to cluster are the walls within the map&apos;s outer frame: {value} of them.</source>
        <translation>Klusteroitavat pisteet ovat kartan ulkokehän sisäpuoliset seinät. Niitä on {value}.</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Klusterointi</translation>
    </message>
    <message>
        <source>k = {value}</source>
        <translation>k = {value}</translation>
    </message>
    <message>
        <source>move centres to their means</source>
        <translation>keskipisteet keskiarvoihin</translation>
    </message>
    <message>
        <source>Each centre moves to the mean of its walls, and each wall joins the nearest. Their root mean square distance is now {value}.</source>
        <translation>Kukin keskipiste siirtyy seiniensä keskiarvoon, ja kukin seinä liittyy lähimpään keskipisteeseen. Etäisyyksien neliöllinen keskiarvo on nyt {value}.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Alueet</translation>
    </message>
    <message>
        <source>The parts that the map is cut into</source>
        <translation>Osat, joihin kartta jaetaan</translation>
    </message>
    <message>
        <source>cut regions by their boxes</source>
        <translation>rajaa alueet laatikoilla</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Laatikko</translation>
    </message>
    <message>
        <source>Put a box round each cluster of walls, with a cell to spare.</source>
        <translation>Rajaa kukin seinäklusteri laatikolla, johon jää yhden ruudun reunus.</translation>
    </message>
    <message>
        <source>A free cell in boxes goes with the nearest of their centres, and the rest is open ground. Joined cells of one kind are a region: {value} in all.</source>
        <translation>Laatikoiden sisällä oleva vapaa ruutu kuuluu niiden keskipisteistä lähimmälle, ja muu on aukeaa. Yhtenäiset samanlaiset ruudut muodostavat alueen. Alueita on {value}.</translation>
    </message>
    <message>
        <source>The gaps in this region&apos;s borders get {value} transitions. A search within the region joins them.</source>
        <translation>Tämän alueen rajojen aukkoihin tulee siirtymiä yhteensä {value}. Haku alueen sisällä yhdistää ne.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”; it takes %3</source>
        <translation>%1 ei voi olla ”%2”; sallitut arvot: %3</translation>
    </message>
    <message>
        <source>on</source>
        <translation>päällä</translation>
    </message>
    <message>
        <source>off</source>
        <translation>pois</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A parameter and its value, as in &quot;weight 1.5&quot;</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>kokonaisluku väliltä %1–%2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>luku väliltä %1–%2</translation>
    </message>
    <message>
        <source>Show preprocessing</source>
        <translation>Näytä esiprosessointi</translation>
    </message>
    <message>
        <source>Whether the timeline begins with the work that is done once for the map. The result is the same either way.</source>
        <translation>Alkaako aikajana työllä, joka tehdään kartalle vain kerran. Tulos on kummassakin tapauksessa sama.</translation>
    </message>
    <message>
        <source>Prepared</source>
        <translation>Esityö</translation>
    </message>
    <message>
        <source>Nodes expanded in preprocessing, which many queries share</source>
        <translation>Esiprosessoinnissa laajennetut solmut; työ on monelle kyselylle yhteinen</translation>
    </message>
    <message>
        <source>a guard is on a wall, at %1</source>
        <translation>vartija on seinän päällä ruudussa %1</translation>
    </message>
    <message>
        <source>a large unit does not fit</source>
        <translation>suuri yksikkö ei mahdu</translation>
    </message>
    <message>
        <source>units %1 and %2 both start at %3</source>
        <translation>yksiköt %1 ja %2 lähtevät samasta ruudusta %3</translation>
    </message>
    <message>
        <source>Makespan</source>
        <translation>Kokonaiskesto</translation>
    </message>
    <message>
        <source>The tick of the last arrival</source>
        <translation>Tahti, jolla viimeinen saapui</translation>
    </message>
    <message>
        <source>Summed cost</source>
        <translation>Yhteishinta</translation>
    </message>
    <message>
        <source>What the units that arrived paid together, with 1 for each tick of waiting</source>
        <translation>Perille päässeiden yksiköiden hinnat yhteensä; jokainen odotettu tahti maksaa 1</translation>
    </message>
    <message>
        <source>As if alone</source>
        <translation>Kuin yksin</translation>
    </message>
    <message>
        <source>The share of all units that paid no more than each would alone</source>
        <translation>Niiden yksiköiden osuus kaikista, jotka eivät maksaneet enempää kuin olisivat maksaneet yksin</translation>
    </message>
    <message>
        <source>Units that reached their goals</source>
        <translation>Maaliinsa päässeet yksiköt</translation>
    </message>
    <message>
        <source>Mean arrival</source>
        <translation>Saapuminen, ka.</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Odotus, ka.</translation>
    </message>
    <message>
        <source>The scene time that a unit stood waiting</source>
        <translation>Aika, jonka yksikkö seisoi tilanteessa odottamassa</translation>
    </message>
    <message>
        <source>Unit shown</source>
        <translation>Näytettävä yksikkö</translation>
    </message>
    <message>
        <source>Of many units, the one whose own search is shown. A click on a unit chooses it.</source>
        <translation>Yksikkö, jonka oma haku näytetään, kun yksiköitä on monta. Valitse yksikkö napsauttamalla sitä.</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Paths or fields that were planned</source>
        <translation>Suunnitellut reitit tai kentät</translation>
    </message>
    <message>
        <source>At the goal</source>
        <translation>Maalissa</translation>
    </message>
    <message>
        <source>Units are removed in the goal&apos;s cell, or stop there and around those that already have.</source>
        <translation>Yksiköt poistetaan maaliruudussa, tai ne pysähtyvät siihen ja jo pysähtyneiden ympärille.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>poistuvat</translation>
    </message>
    <message>
        <source>gathering</source>
        <translation>kerääntyvät</translation>
    </message>
    <message>
        <source>Units arrived</source>
        <translation>Yksiköitä perillä</translation>
    </message>
    <message>
        <source>Tick {tick}, at {seconds} s. %1</source>
        <translation>Tahti {tick}, aika {seconds} s. %1</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Kulku</translation>
    </message>
    <message>
        <source>The map changes at tick {tick}. Cells edited: {value}.</source>
        <translation>Kartta muuttuu tahdilla {tick}. Muutettuja ruutuja: {value}.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Muutos</translation>
    </message>
    <message>
        <source>A goal moves at tick {tick}.</source>
        <translation>Yksi maaleista siirtyy tahdilla {tick}.</translation>
    </message>
    <message>
        <source>The goal moves at tick {tick}.</source>
        <translation>Maali siirtyy tahdilla {tick}.</translation>
    </message>
    <message>
        <source>until all arrive or are stuck</source>
        <translation>kunnes kaikki perillä/jumissa</translation>
    </message>
    <message>
        <source>until the goal is reached</source>
        <translation>kunnes ollaan maalissa</translation>
    </message>
    <message>
        <source>The unit has arrived, after {seconds} s. The way that it went costs {value}.</source>
        <translation>Yksikkö on perillä ajassa {seconds} s. Sen kulkeman reitin hinta on {value}.</translation>
    </message>
    <message>
        <source>All have arrived, the last after {seconds} s. The line is the first unit&apos;s way, which costs {value}.</source>
        <translation>Kaikki ovat perillä, viimeinen ajassa {seconds} s. Viiva on ensimmäisen yksikön reitti, jonka hinta on {value}.</translation>
    </message>
    <message>
        <source>Walls cut the units that are left off from their goals, so they have no path.</source>
        <translation>Seinät erottavat jäljellä olevat yksiköt maaleistaan, joten niillä ei ole reittiä.</translation>
    </message>
    <message>
        <source>Walls cut the unit off from its goal, so there is no path.</source>
        <translation>Seinät erottavat yksikön maalistaan, joten reittiä ei ole.</translation>
    </message>
    <message>
        <source>The run gives up at {seconds} s. The units that are left have a path, but they are not getting any nearer.</source>
        <translation>Ajo luovuttaa hetkellä {seconds} s. Jäljellä olevilla yksiköillä on reitti, mutta ne eivät pääse lähemmäs maalia.</translation>
    </message>
    <message>
        <source>north</source>
        <translation>pohjoiseen</translation>
    </message>
    <message>
        <source>east</source>
        <translation>itään</translation>
    </message>
    <message>
        <source>south</source>
        <translation>etelään</translation>
    </message>
    <message>
        <source>west</source>
        <translation>länteen</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>koilliseen</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>kaakkoon</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>lounaaseen</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>luoteeseen</translation>
    </message>
    <message>
        <source>waits at %1</source>
        <translation>odottaa ruudussa %1</translation>
    </message>
    <message>
        <source>backs up to %1</source>
        <translation>perääntyy ruutuun %1</translation>
    </message>
    <message>
        <source>sneaks to %1</source>
        <translation>hiipii ruutuun %1</translation>
    </message>
    <message>
        <source>runs to %1</source>
        <translation>juoksee ruutuun %1</translation>
    </message>
    <message>
        <source>reaches its goal, %1</source>
        <translation>saapuu maaliinsa %1</translation>
    </message>
    <message>
        <source>walks to %1</source>
        <translation>kävelee ruutuun %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Avoin</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Suljettu</translation>
    </message>
    <message>
        <source>Open from goal</source>
        <translation>Avoin maalista</translation>
    </message>
    <message>
        <source>Closed from goal</source>
        <translation>Suljettu maalista</translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation>Pinossa</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Korotettu</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>Varalla</translation>
    </message>
    <message>
        <source>Over the bound</source>
        <translation>Yli rajan</translation>
    </message>
    <message>
        <source>Cost to goal</source>
        <translation>Hinta maaliin</translation>
    </message>
    <message>
        <source>h raised</source>
        <translation>h korotettu</translation>
    </message>
    <message>
        <source>Sees the goal</source>
        <translation>Näkee maalin</translation>
    </message>
    <message>
        <source>Edge of sight</source>
        <translation>Näkyvyyden raja</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Harva</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Tiheä</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Monikulmio</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Tutkittu</translation>
    </message>
    <message>
        <source>The goal&apos;s island</source>
        <translation>Maalin saari</translation>
    </message>
    <message>
        <source>Other islands</source>
        <translation>Muut saaret</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ikkuna</translation>
    </message>
    <message>
        <source>From the cache</source>
        <translation>Välimuistista</translation>
    </message>
    <message>
        <source>Walked on</source>
        <translation>Kuljettu</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Kulkujälki</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Alue</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>Näkyvissä</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Estetty</translation>
    </message>
    <message>
        <source>Bresenham line</source>
        <translation>Bresenhamin viiva</translation>
    </message>
    <message>
        <source>Portal graph</source>
        <translation>Portaaligraafi</translation>
    </message>
    <message>
        <source>Portal route</source>
        <translation>Portaalireitti</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Pohja-ala</translation>
    </message>
    <message>
        <source>Subgoal</source>
        <translation>Välietappi</translation>
    </message>
    <message>
        <source>Being traced</source>
        <translation>Jäljitettävä</translation>
    </message>
    <message>
        <source>Other routes</source>
        <translation>Muut reitit</translation>
    </message>
    <message>
        <source>Connecting move</source>
        <translation>Yhdistävä liike</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Näkökenttä</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Melu</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Suunniteltu</translation>
    </message>
    <message>
        <source>Through midpoints</source>
        <translation>Keskipisteiden kautta</translation>
    </message>
    <message>
        <source>Best on the grid</source>
        <translation>Paras ruudukossa</translation>
    </message>
    <message>
        <source>Shortcut by sight</source>
        <translation>Näkölinjaoikotie</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Yksikkö</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Odottaa</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Perääntyy</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Vartija</translation>
    </message>
    <message>
        <source>Deadlocked</source>
        <translation>Lukkiutunut</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Johtaja</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Paikka</translation>
    </message>
    <message>
        <source>Click for a label, drag for an arrow, right-click to remove</source>
        <translation>Napsautus lisää merkinnän, veto nuolen, oikea painike poistaa</translation>
    </message>
    <message>
        <source>Arrows move, Enter clicks, Shift drags, Esc ends</source>
        <translation>Nuolet liikuttavat, Enter napsauttaa, Vaihto vetää, Esc lopettaa</translation>
    </message>
    <message>
        <source>The goal moves at tick %1</source>
        <translation>Maali siirtyy tahdilla %1</translation>
    </message>
    <message>
        <source>Painting changes the map from tick %1 on</source>
        <translation>Piirtäminen muuttaa karttaa tahdista %1 alkaen</translation>
    </message>
    <message>
        <source>Painting changes the map itself</source>
        <translation>Piirtäminen muuttaa itse karttaa</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Merkintä</translation>
    </message>
    <message>
        <source>The label&apos;s text. An arrow needs none.</source>
        <translation>Merkinnän teksti. Nuoli ei tarvitse tekstiä.</translation>
    </message>
    <message>
        <source>Edit Labels</source>
        <translation>Muokkaa merkintöjä</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Siirrä valintaa</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Siirrä lähtöä</translation>
    </message>
    <message>
        <source>Move Goal at Tick %1</source>
        <translation>Siirrä maalia tahdilla %1</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Siirrä maalia</translation>
    </message>
    <message>
        <source>Edit Guards</source>
        <translation>Muokkaa vartijoita</translation>
    </message>
    <message>
        <source>Remove Guard</source>
        <translation>Poista vartija</translation>
    </message>
    <message>
        <source>Remove Label</source>
        <translation>Poista merkintä</translation>
    </message>
    <message>
        <source>Add Threat</source>
        <translation>Lisää uhka</translation>
    </message>
    <message>
        <source>Move Threat</source>
        <translation>Siirrä uhkaa</translation>
    </message>
    <message>
        <source>Change Risk</source>
        <translation>Muuta riskiä</translation>
    </message>
    <message>
        <source>Remove Threat</source>
        <translation>Poista uhka</translation>
    </message>
    <message>
        <source>Add Units</source>
        <translation>Lisää yksiköitä</translation>
    </message>
    <message>
        <source>Move Group</source>
        <translation>Siirrä ryhmää</translation>
    </message>
    <message>
        <source>Remove Units</source>
        <translation>Poista yksiköitä</translation>
    </message>
    <message>
        <source>Paint Cost %1</source>
        <translation>Piirrä hintaa %1</translation>
    </message>
    <message>
        <source>Paint Walls</source>
        <translation>Piirrä seiniä</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Pyyhi</translation>
    </message>
    <message>
        <source>%1 from Tick %2</source>
        <translation>%1 tahdista %2 alkaen</translation>
    </message>
    <message>
        <source>Has failures</source>
        <translation>Osa epäonnistui</translation>
    </message>
    <message>
        <source>Median %1; half lie from %2 to %3</source>
        <translation>Mediaani %1; puolet on välillä %2–%3</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Ei näytettävää</translation>
    </message>
    <message>
        <source>these runs have no chart “%1”; they have %2</source>
        <translation>näillä ajoilla ei ole kaaviota ”%1”; kaaviot ovat %2</translation>
    </message>
    <message>
        <source>Generate a Map</source>
        <translation>Luo kartta</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Luo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tyyppi</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Leveys</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Siemen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Tuo %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuo</translation>
    </message>
    <message>
        <source>The file does not say what its walls are.</source>
        <translation>Tiedosto ei kerro, mitkä ovat seiniä.</translation>
    </message>
    <message>
        <source>Pixels for a cell</source>
        <translation>Pikseleitä ruutua kohti</translation>
    </message>
    <message>
        <source>Walls below brightness, %</source>
        <translation>Seinien kirkkausraja, %</translation>
    </message>
    <message>
        <source>Cost of the darkest ground</source>
        <translation>Tummimman maan hinta</translation>
    </message>
    <message>
        <source>Bright is wall</source>
        <translation>Vaalea on seinää</translation>
    </message>
    <message>
        <source>Unknown cells are free</source>
        <translation>Tuntemattomat ruudut ovat vapaita</translation>
    </message>
    <message>
        <source>What 0 is</source>
        <translation>Mitä 0 tarkoittaa</translation>
    </message>
    <message>
        <source>0 is a wall</source>
        <translation>0 on seinä</translation>
    </message>
    <message>
        <source>0 is plain ground</source>
        <translation>0 on tavallista maata</translation>
    </message>
    <message>
        <source>What the walls are</source>
        <translation>Mitkä ovat seiniä</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>What is marked by “%1”</source>
        <translation>Ominaisuudella ”%1” merkityt</translation>
    </message>
    <message>
        <source>Tiles with collision shapes</source>
        <translation>Laatat, joilla on törmäysmuoto</translation>
    </message>
    <message>
        <source>Walls are</source>
        <translation>Seiniä ovat</translation>
    </message>
    <message>
        <source>on these layers:</source>
        <translation>näillä tasoilla:</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Uusi kartta</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Leveys</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Korkeus</translation>
    </message>
    <message>
        <source>In cells, up to %1 each way.</source>
        <translation>Ruutuina, enintään %1 kumpaankin suuntaan.</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Maastot</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Add a Terrain</source>
        <translation>Lisää maasto</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Maasto %1</translation>
    </message>
    <message>
        <source>Remove the name. Its cells keep their cost.</source>
        <translation>Poista nimi. Ruutujen hinta säilyy.</translation>
    </message>
    <message>
        <source>A terrain is all the ground of one cost.</source>
        <translation>Maasto tarkoittaa kaikkea samanhintaista maata.</translation>
    </message>
    <message>
        <source>Two terrains cannot have the same cost.</source>
        <translation>Kahdella maastolla ei voi olla samaa hintaa.</translation>
    </message>
    <message>
        <source>Change Terrains</source>
        <translation>Muuta maastoja</translation>
    </message>
    <message>
        <source>%1 × %2 cells, of which %3% are walls</source>
        <translation>%1 × %2 ruutua, joista %3&#xa0;% on seiniä</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a file</comment>
        <translation>Avaa</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>Muuta kartan kokoa</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Muuta kokoa</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Ylävasen</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Ylhäällä</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Yläoikea</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Vasen</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Keskellä</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Oikea</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Alavasen</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Alhaalla</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Alaoikea</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ankkuri</translation>
    </message>
    <message>
        <source>Units, guards or threats that fall outside are removed.</source>
        <translation>Ulkopuolelle jäävät yksiköt, vartijat ja uhat poistetaan.</translation>
    </message>
    <message>
        <source>The start or the goal falls outside, and is placed anew.</source>
        <translation>Lähtö tai maali jää ulkopuolelle, ja se sijoitetaan uudelleen.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Värit</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>Oma %1</translation>
    </message>
    <message>
        <source>The theme&apos;s name</source>
        <translation>Teeman nimi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Double-click a colour to change it.</source>
        <translation>Vaihda väri kaksoisnapsauttamalla sitä.</translation>
    </message>
    <message>
        <source>Replace the theme “%1”?</source>
        <translation>Korvataanko teema ”%1”?</translation>
    </message>
    <message>
        <source>The theme could not be saved.</source>
        <translation>Teemaa ei voitu tallentaa.</translation>
    </message>
    <message>
        <source>Delete the theme “%1”?</source>
        <translation>Poistetaanko teema ”%1”?</translation>
    </message>
    <message>
        <source>Which Algorithm?</source>
        <translation>Mikä algoritmi?</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Ehdokkaat</translation>
    </message>
    <message>
        <source>Measure Them on My Map</source>
        <translation>Mittaa ne omalla kartallani</translation>
    </message>
    <message>
        <source>What matters most to save?</source>
        <translation>Missä on tärkeintä säästää?</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Suoritinajassa</translation>
    </message>
    <message>
        <source>The length of the paths</source>
        <translation>Reittien pituudessa</translation>
    </message>
    <message>
        <source>In my game</source>
        <translation>Pelissäni</translation>
    </message>
    <message>
        <source>The terrain changes while units walk</source>
        <translation>Maasto muuttuu yksiköiden kulkiessa</translation>
    </message>
    <message>
        <source>A unit must set off at once</source>
        <translation>Yksikön on lähdettävä heti liikkeelle</translation>
    </message>
    <message>
        <source>Many units move together</source>
        <translation>Monta yksikköä liikkuu yhdessä</translation>
    </message>
    <message>
        <source>How many units</source>
        <translation>Yksiköiden määrä</translation>
    </message>
    <message>
        <source>to one goal</source>
        <translation>samaan maaliin</translation>
    </message>
    <message>
        <source>Units avoid dangerous areas</source>
        <translation>Yksiköt välttävät vaarallisia alueita</translation>
    </message>
    <message>
        <source>Units sneak past guards</source>
        <translation>Yksiköt hiipivät vartijoiden ohi</translation>
    </message>
    <message>
        <source>The questions are the five categories of Pönnelin (2025). The shortlist goes by the algorithms&apos; descriptions, so measure before you choose.</source>
        <translation>Kysymykset vastaavat Pönnelinin (2025) viittä kategoriaa. Ehdokkaat perustuvat algoritmien kuvauksiin, joten mittaa ennen kuin valitset.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Se %1.</translation>
    </message>
    <message>
        <source>But it %1.</source>
        <translation>Mutta se %1.</translation>
    </message>
    <message>
        <source>All units share one goal</source>
        <translation>Kaikilla yksiköillä on sama maali</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Mitä vaihdellaan</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algoritmit</translation>
    </message>
    <message>
        <source>Add one such as astar:weight=2</source>
        <translation>Lisää esim. astar:weight=2</translation>
    </message>
    <message>
        <source>The algorithm could not be added.</source>
        <translation>Algoritmia ei voitu lisätä.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Kartat</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>The Open Map</source>
        <translation>Avoinna oleva kartta</translation>
    </message>
    <message>
        <source>Maps or Scenarios from Files…</source>
        <translation>Karttoja tai skenaarioita tiedostoista…</translation>
    </message>
    <message>
        <source>A Generated Map…</source>
        <translation>Luotu kartta…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n query(s)</source>
        <translation>
            <numerusform>%1, %n kysely</numerusform>
            <numerusform>%1, %n kyselyä</numerusform>
        </translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Tiedostoa ei voitu avata.</translation>
    </message>
    <message>
        <source>Starts and goals that a path joins, drawn at random on each map</source>
        <translation>Kullekin kartalle arvottavat lähdöt ja maalit, joiden välillä on reitti</translation>
    </message>
    <message>
        <source>the map&apos;s own</source>
        <translation>kartan omat</translation>
    </message>
    <message>
        <source>The units of each query</source>
        <translation>Kunkin kyselyn yksiköt</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>ennallaan</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Arvot</translation>
    </message>
    <message>
        <source>Random queries</source>
        <translation>Satunnaiskyselyt</translation>
    </message>
    <message>
        <source>The same seed gives the same queries</source>
        <translation>Sama siemen antaa samat kyselyt</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Vaihtele</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Koe</translation>
    </message>
    <message>
        <source>Tick the algorithms to compare, and press Run.</source>
        <translation>Valitse vertailtavat algoritmit ja paina Aja.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Edistyminen</translation>
    </message>
    <message>
        <source>The Chart or the Table as a Figure…</source>
        <translation>Kaavio tai taulukko kuvana…</translation>
    </message>
    <message>
        <source>The Table as CSV, Markdown or LaTeX…</source>
        <translation>Taulukko CSV-, Markdown- tai LaTeX-muodossa…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Vie taulukko</translation>
    </message>
    <message>
        <source>Every Run as CSV…</source>
        <translation>Kaikki ajot CSV-muodossa…</translation>
    </message>
    <message>
        <source>Export Runs</source>
        <translation>Vie ajot</translation>
    </message>
    <message>
        <source>Save Experiment…</source>
        <translation>Tallenna koe…</translation>
    </message>
    <message>
        <source>Opening the file, or giving it to polku compare, runs it again</source>
        <translation>Koe ajetaan uudelleen, kun avaat tiedoston tai annat sen komennolle polku compare</translation>
    </message>
    <message>
        <source>Save Experiment</source>
        <translation>Tallenna koe</translation>
    </message>
    <message>
        <source>Polku experiment (*.experiment)</source>
        <translation>Polku-koe (*.experiment)</translation>
    </message>
    <message>
        <source>The experiment cannot run.</source>
        <translation>Koetta ei voi ajaa.</translation>
    </message>
    <message>
        <source>%1 runs in %2</source>
        <translation>Ajoja %1, aikaa kului %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a button</comment>
        <translation>Aja</translation>
    </message>
    <message>
        <source>The runs that have finished are kept</source>
        <translation>Valmistuneet ajot säilytetään</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ajetaan…</translation>
    </message>
    <message>
        <source>%1, query %2</source>
        <translation>%1, kysely %2</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>koe</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Tiedostoa ei voitu kirjoittaa.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Tallennettu: %1</translation>
    </message>
    <message>
        <source>Save the experiment before you use the command. Its times will differ a little.</source>
        <translation>Tallenna koe ennen kuin käytät komentoa. Sen mittaamat ajat poikkeavat hieman näistä.</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>Kaavio</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>Close the experiment?</source>
        <translation>Suljetaanko koe?</translation>
    </message>
    <message>
        <source>It is still running, and its results will be lost.</source>
        <translation>Se on yhä käynnissä, ja sen tulokset menetetään.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mittari</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Kaavio</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>Log-asteikko</translation>
    </message>
    <message>
        <source>Map by map</source>
        <translation>Kartoittain</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Tulokset</translation>
    </message>
    <message>
        <source>Click to open this query.</source>
        <translation>Avaa tämä kysely napsauttamalla.</translation>
    </message>
    <message>
        <source>Bars of the means</source>
        <translation>Keskiarvopylväät</translation>
    </message>
    <message>
        <source>Box plots</source>
        <translation>Laatikkokaaviot</translation>
    </message>
    <message>
        <source>Against path length</source>
        <translation>Reitin pituuden mukaan</translation>
    </message>
    <message>
        <source>Lines over the sweep</source>
        <translation>Viivat vaihtelun mukaan</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>text of %1 points</source>
        <translation>tekstin koko %1 pt</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pikseliä</translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation>%1 kuvaa</translation>
    </message>
    <message>
        <source>Copy to the Clipboard</source>
        <translation>Kopioi leikepöydälle</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Vie…</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Vie kuva</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Esikatselu</translation>
    </message>
    <message>
        <source>The picture to preview</source>
        <translation>Esikatseltava kuva</translation>
    </message>
    <message>
        <source>The command that makes the same figure</source>
        <translation>Komento, joka tekee saman kuvan</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Kopioi komento</translation>
    </message>
    <message>
        <source>Replace the frames that are there?</source>
        <translation>Korvataanko aiemmat kehykset?</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Vietiin %1</translation>
    </message>
    <message>
        <source>The figure could not be exported.</source>
        <translation>Kuvan vienti epäonnistui.</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>Kuva kopioitiin</translation>
    </message>
    <message>
        <source>The figure could not be copied.</source>
        <translation>Kuvan kopiointi epäonnistui.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Muoto</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Sisältö</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF-animaatio</translation>
    </message>
    <message>
        <source>PDF with a page a step</source>
        <translation>PDF, sivu joka askeleesta</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Numeroidut PNG-kehykset</translation>
    </message>
    <message>
        <source>Numbered SVG frames</source>
        <translation>Numeroidut SVG-kehykset</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Askeleet</translation>
    </message>
    <message>
        <source>last</source>
        <translation>last</translation>
    </message>
    <message>
        <source>A panel for each, as in 10, 40, last. There are %1.</source>
        <translation>Kustakin tulee osakuva, esim. 10, 40, last (viimeinen). Askelia on %1.</translation>
    </message>
    <message>
        <source>Four steps, evenly spread</source>
        <translation>Neljä askelta tasavälein</translation>
    </message>
    <message>
        <source>Range of steps</source>
        <translation>Askelalue</translation>
    </message>
    <message>
        <source>Take every Nth</source>
        <translation>Ota joka N:s</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation>Tauko lopussa</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Koko kartta</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Näkymä</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Valinta</translation>
    </message>
    <message>
        <source>As last time</source>
        <translation>Kuten viimeksi</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Alue</translation>
    </message>
    <message>
        <source>Panels across</source>
        <translation>Osakuvia rinnan</translation>
    </message>
    <message>
        <source>as they fit</source>
        <translation>tilan mukaan</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Osat</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Kuvateksti</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ei mitään</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Selite</translation>
    </message>
    <message>
        <source>The algorithms&apos; names</source>
        <translation>Algoritmien nimet</translation>
    </message>
    <message>
        <source>Steps and verdicts</source>
        <translation>Askeleet ja tulokset</translation>
    </message>
    <message>
        <source>Letters: (a), (b), …</source>
        <translation>Kirjaimet: (a), (b), …</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaatit</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>Kaikki, jotka mahtuvat</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Vain %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Luvut</translation>
    </message>
    <message>
        <source>The difference of two panes</source>
        <translation>Kahden paneelin ero</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Peite</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Tasot</translation>
    </message>
    <message>
        <source>Size and colours</source>
        <translation>Koko ja värit</translation>
    </message>
    <message>
        <source>such as 85mm or 1200px</source>
        <translation>esim. 85mm tai 1200px</translation>
    </message>
    <message>
        <source>as it needs</source>
        <translation>tarpeen mukaan</translation>
    </message>
    <message>
        <source>Text, in points</source>
        <translation>Tekstin koko (pt)</translation>
    </message>
    <message>
        <source>to suit the width</source>
        <translation>leveyden mukaan</translation>
    </message>
    <message>
        <source>Dots an inch</source>
        <translation>Tarkkuus (dpi)</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Läpinäkyvä tausta</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Koko</translation>
    </message>
    <message>
        <source>To suit the content</source>
        <translation>Sisällön mukaan</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Teema</translation>
    </message>
    <message>
        <source>Change the colours…</source>
        <translation>Muuta värejä…</translation>
    </message>
    <message>
        <source>Unpin a run first</source>
        <translation>Irrota ensin jokin ajo</translation>
    </message>
    <message>
        <source>A run can be pinned once it has ended and been timed.</source>
        <translation>Ajon voi kiinnittää, kun se on päättynyt ja sen aika on mitattu.</translation>
    </message>
    <message>
        <source>Pin %1: %2</source>
        <translation>Kiinnitys %1: %2</translation>
    </message>
    <message>
        <source>This is the pinned run&apos;s map. Undo brings the other back.</source>
        <translation>Tämä on kiinnitetyn ajon kartta. Kumoa palauttaa edellisen.</translation>
    </message>
    <message>
        <source>Reopen a Pinned Run</source>
        <translation>Avaa kiinnitetty ajo</translation>
    </message>
    <message>
        <source>Here the two runs part.</source>
        <translation>Tässä ajot erkanevat.</translation>
    </message>
    <message>
        <source>The two runs take the same steps.</source>
        <translation>Ajot ottavat samat askeleet.</translation>
    </message>
    <message>
        <source>One of the two panes has no run to compare.</source>
        <translation>Toisessa paneelissa ei ole vertailtavaa ajoa.</translation>
    </message>
    <message>
        <source>preprocessing… %1%</source>
        <translation>esiprosessoidaan… %1&#xa0;%</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>ajetaan…</translation>
    </message>
    <message>
        <source>%1 · first %2 of %3</source>
        <translation>%1 · ensimmäiset %2 / %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln cell(s)</source>
        <translation>
            <numerusform>%1 · %Ln ruutu</numerusform>
            <numerusform>%1 · %Ln ruutua</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Ruutu</translation>
    </message>
    <message>
        <source>Column and row, from 0</source>
        <translation>Sarake ja rivi, nollasta alkaen</translation>
    </message>
    <message>
        <source>The best of its column</source>
        <translation>Sarakkeensa paras</translation>
    </message>
    <message>
        <source>Click to sort.</source>
        <translation>Lajittele napsauttamalla.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rajaa</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Leikepöytä</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Liitä</translation>
    </message>
    <message>
        <source>Go to Stop %1</source>
        <translation>Siirry pysäkille %1</translation>
    </message>
    <message>
        <source>Add a Stop</source>
        <translation>Lisää pysäkki</translation>
    </message>
    <message>
        <source>Replace a Stop</source>
        <translation>Korvaa pysäkki</translation>
    </message>
    <message>
        <source>Edit a Caption</source>
        <translation>Muokkaa kuvatekstiä</translation>
    </message>
    <message>
        <source>Move a Stop</source>
        <translation>Siirrä pysäkkiä</translation>
    </message>
    <message>
        <source>Remove a Stop</source>
        <translation>Poista pysäkki</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Sulje %1</translation>
    </message>
    <message>
        <source>Change Parameters</source>
        <translation>Muuta parametreja</translation>
    </message>
    <message>
        <source>Change Algorithm</source>
        <translation>Vaihda algoritmi</translation>
    </message>
    <message>
        <source>Show Unit %1</source>
        <translation>Näytä yksikkö %1</translation>
    </message>
    <message>
        <source>Type to filter</source>
        <translation>Suodata kirjoittamalla</translation>
    </message>
    <message>
        <source>No algorithm has that in its name.</source>
        <translation>Minkään algoritmin nimi ei vastaa hakua.</translation>
    </message>
    <message>
        <source>Right-click to pin it.</source>
        <translation>Kiinnitä hiiren oikealla painikkeella.</translation>
    </message>
    <message>
        <source>Double-click to reopen it with its own map.</source>
        <translation>Kaksoisnapsautus avaa ajon sen omalla kartalla.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Kiinnitä</translation>
    </message>
    <message>
        <source>Reopen with Its Own Map</source>
        <translation>Avaa ajon omalla kartalla</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Irrota</translation>
    </message>
    <message>
        <source>Close; the View menu brings it back</source>
        <translation>Sulje; saat sen takaisin Näytä-valikosta</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tahti %1</translation>
    </message>
    <message>
        <source>The map changes at tick %1.</source>
        <translation>Kartta muuttuu tahdilla %1.</translation>
    </message>
    <message>
        <source>A goal moves at tick %1.</source>
        <translation>Maali siirtyy tahdilla %1.</translation>
    </message>
    <message>
        <source>Drag the mark to move it, or right-click to delete it.</source>
        <translation>Siirrä merkkiä vetämällä tai poista se hiiren oikealla painikkeella.</translation>
    </message>
    <message>
        <source>&amp;Move to Tick…</source>
        <translation>&amp;Siirrä tahdille…</translation>
    </message>
    <message>
        <source>Move Scheduled Edit</source>
        <translation>Siirrä ajastettua muutosta</translation>
    </message>
    <message>
        <source>The tick at which it is made:</source>
        <translation>Tahti, jolla muutos tehdään:</translation>
    </message>
    <message>
        <source>&amp;Delete the Edit at Tick %1</source>
        <translation>&amp;Poista tahdin %1 muutos</translation>
    </message>
    <message>
        <source>Delete Scheduled Edit</source>
        <translation>Poista ajastettu muutos</translation>
    </message>
    <message>
        <source>What the program wrote to standard error</source>
        <translation>Mitä ohjelma kirjoitti virhevirtaan</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>Jono</translation>
    </message>
    <message>
        <source>The search cannot begin: %1.</source>
        <translation>Haku ei voi alkaa: %1.</translation>
    </message>
    <message>
        <source>What dragging a guard does</source>
        <translation>Mitä vartijan vetäminen tekee</translation>
    </message>
    <message>
        <source>moves it</source>
        <translation>siirtää sitä</translation>
    </message>
    <message>
        <source>turns it</source>
        <translation>kääntää sitä</translation>
    </message>
    <message>
        <source>adds a patrol stop</source>
        <translation>lisää partiopisteen</translation>
    </message>
    <message>
        <source>Drag on from a stop for the next one. Right-click removes a stop.</source>
        <translation>Vedä pisteestä seuraava piste. Oikea painike poistaa pisteen.</translation>
    </message>
    <message>
        <source>Drag from free ground to add one, facing that way. Right-click removes it.</source>
        <translation>Vedä katseen suuntaan. Oikea painike poistaa.</translation>
    </message>
    <message>
        <source>Dragging a guard</source>
        <translation>Vartijan vetäminen</translation>
    </message>
    <message>
        <source>Click to show this layer.</source>
        <translation>Näytä tämä taso napsauttamalla.</translation>
    </message>
    <message>
        <source>Click to hide this layer.</source>
        <translation>Piilota tämä taso napsauttamalla.</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>Sulje tämä paneeli</translation>
    </message>
    <message>
        <source>Choose the algorithm</source>
        <translation>Valitse algoritmi</translation>
    </message>
    <message>
        <source>needs other moves</source>
        <translation>vaatii toiset liikkeet</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Start the program</source>
        <translation>Käynnistä ohjelma</translation>
    </message>
    <message>
        <source>An interpretation. %1</source>
        <translation>Tulkinta. %1</translation>
    </message>
    <message>
        <source>Back to the defaults</source>
        <translation>Palauta oletukset</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Aikajana</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Päättynyt</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>Askel %1 · %2</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudokoodi</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Kysely</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lähtö</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Maali</translation>
    </message>
    <message>
        <source>Select a query to run it, or several to make them a crowd</source>
        <translation>Aja kysely valitsemalla se, tai tee joukko valitsemalla useita</translation>
    </message>
    <message>
        <source>Choose Queries</source>
        <translation>Valitse kyselyt</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Kaavion sisältö</translation>
    </message>
    <message>
        <source>Choose what to chart</source>
        <translation>Valitse kaavion sisältö</translation>
    </message>
    <message>
        <source>The size of the brush, the eraser and the line. The keys [ and ] change it.</source>
        <translation>Siveltimen, pyyhekumin ja viivan koko. Näppäimet [ ja ] muuttavat sitä.</translation>
    </message>
    <message>
        <source>Brush: </source>
        <translation>Sivellin: </translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetria</translation>
    </message>
    <message>
        <source>Paint each stroke&apos;s mirror image too, for a map that is fair to both sides</source>
        <translation>Maalaa myös jokaisen vedon peilikuva, jotta kartta on reilu molemmille puolille</translation>
    </message>
    <message>
        <source>Mirror: %1</source>
        <translation>Peilaus: %1</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>%1 × %2 valittu</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 ruutua</translation>
    </message>
    <message>
        <source>The risk of each move into a new zone</source>
        <translation>Riski jokaisesta liikkeestä uudelle vyöhykkeelle</translation>
    </message>
    <message>
        <source>Drag to draw or move a zone. Double-click gives it this risk, and right-click removes it.</source>
        <translation>Piirrä tai siirrä vyöhyke vetämällä. Kaksoisnapsautus antaa sille tämän riskin, oikea painike poistaa sen.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Askeleen koko</translation>
    </message>
    <message>
        <source>The size of a step: a detail is one neighbour, a node is one expansion or one tick, and a phase is one band of the slider.</source>
        <translation>Askeleen koko: osa-askel on yksi naapuri, solmu yksi laajennus tai tahti ja vaihe yksi liukusäätimen jakso.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Osa-askel</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Vaihe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>The speed of playing, in steps a second. Auto suits it to the run&apos;s length. Real time is the same, but units that walk take four ticks a second.</source>
        <translation>Toistonopeus askelina sekunnissa. Automaattinen sovittaa sen ajon pituuteen. Reaaliaika toimii samoin, mutta kulkevat yksiköt etenevät neljä tahtia sekunnissa.</translation>
    </message>
    <message>
        <source>Auto speed</source>
        <translation>Autom. nopeus</translation>
    </message>
    <message>
        <source>Real time</source>
        <comment>a speed</comment>
        <translation>Reaaliaika</translation>
    </message>
    <message>
        <source>%1 / s</source>
        <translation>%1 / s</translation>
    </message>
    <message>
        <source>All in %1 s</source>
        <translation>Koko ajo %1 s</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Askel %1 / %2</translation>
    </message>
    <message>
        <source>tick %1 · %2 s</source>
        <translation>tahti %1 · %2 s</translation>
    </message>
    <message>
        <source>pane ended at %1</source>
        <translation>tämä päättyi: %1</translation>
    </message>
    <message>
        <source>detail %1 of %2</source>
        <translation>osa-askel %1 / %2</translation>
    </message>
    <message>
        <source>recording ends at %1</source>
        <translation>tallenteen loppu: %1</translation>
    </message>
    <message>
        <source>still running</source>
        <translation>yhä käynnissä</translation>
    </message>
    <message>
        <source>The memory for recordings ran out, so %1 steps are left out before the last one. The result is that of the whole run.</source>
        <translation>Tallenteiden muisti loppui, joten viimeisen askeleen edeltä puuttuu %1 askelta. Tulos koskee koko ajoa.</translation>
    </message>
    <message>
        <source>What This Cell Sees</source>
        <translation>Mitä tästä ruudusta näkyy</translation>
    </message>
    <message>
        <source>Terrains…</source>
        <translation>Maastot…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Sivellin</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Pyyhekumi</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Viiva</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Suorakulmio</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipsi</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Täyttö</translation>
    </message>
    <message>
        <source>Pick a Terrain</source>
        <translation>Poimi maasto</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Valitse</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>Aseta lähtö</translation>
    </message>
    <message>
        <source>Place Goal</source>
        <translation>Aseta maali</translation>
    </message>
    <message>
        <source>Place Units</source>
        <translation>Aseta yksiköitä</translation>
    </message>
    <message>
        <source>Draw Threats</source>
        <translation>Piirrä uhkia</translation>
    </message>
    <message>
        <source>Place Guards</source>
        <translation>Aseta vartijoita</translation>
    </message>
    <message>
        <source>Labels and Arrows</source>
        <translation>Merkinnät ja nuolet</translation>
    </message>
    <message>
        <source>Ask About a Cell</source>
        <translation>Kysy ruudusta</translation>
    </message>
    <message>
        <source>Predict the Next Cell</source>
        <translation>Ennusta seuraava ruutu</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Siirrä näkymää</translation>
    </message>
    <message>
        <source>Give the terrains names, costs and colours</source>
        <translation>Anna maastoille nimet, hinnat ja värit</translation>
    </message>
    <message>
        <source>Another Cost…</source>
        <translation>Muu hinta…</translation>
    </message>
    <message>
        <source>Another Cost</source>
        <translation>Muu hinta</translation>
    </message>
    <message>
        <source>The cost to paint, from 1 to 255:</source>
        <translation>Maalattava hinta, 1–255:</translation>
    </message>
    <message>
        <source>%1. The keys 0–9 choose a wall or a cost.</source>
        <translation>%1. Näppäimillä 0–9 valitaan seinä tai hinta.</translation>
    </message>
    <message>
        <source>How many units a drag scatters</source>
        <translation>Montako yksikköä yksi veto sirottelee</translation>
    </message>
    <message>
        <source>Size of new units</source>
        <translation>Uusien yksiköiden koko</translation>
    </message>
    <message>
        <source>A large unit needs 3 × 3 free cells. Only segmented flow heeds that.</source>
        <translation>Suuri yksikkö tarvitsee 3 × 3 vapaata ruutua. Vain segmentoitu virtaus ottaa sen huomioon.</translation>
    </message>
    <message>
        <source>small</source>
        <translation>pieni</translation>
    </message>
    <message>
        <source>large</source>
        <translation>suuri</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Uusi ryhmä</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Sirottele</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 · %Ln unit(s)</source>
        <translation>
            <numerusform>Ryhmä %1 · %Ln yksikkö</numerusform>
            <numerusform>Ryhmä %1 · %Ln yksikköä</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the group, but for one unit: a scene needs one (Delete)</source>
        <translation>Poista ryhmä yhtä yksikköä lukuun ottamatta: tilanne tarvitsee yhden (Delete)</translation>
    </message>
    <message>
        <source>Remove the group (Delete)</source>
        <translation>Poista ryhmä (Delete)</translation>
    </message>
    <message>
        <source>Click to give it a goal.</source>
        <translation>Anna sille maali napsauttamalla.</translation>
    </message>
    <message>
        <source>Click, or drag to scatter.</source>
        <translation>Napsauta, tai sirottele vetämällä.</translation>
    </message>
    <message>
        <source>Remove Group</source>
        <translation>Poista ryhmä</translation>
    </message>
    <message>
        <source>Polku</source>
        <translation>Polku</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tumma</translation>
    </message>
    <message>
        <source>Order of visit</source>
        <translation>Käyntijärjestys</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Solmujoukot</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Tuloste</translation>
    </message>
    <message>
        <source>Each line encloses the cells whose number is at most its own.</source>
        <translation>Kukin käyrä rajaa ruudut, joiden luku on enintään käyrän arvo.</translation>
    </message>
    <message>
        <source>the image would be %1 × %2 pixels; the limit is %3 a side</source>
        <translation>kuvasta tulisi %1 × %2 pikseliä; sivun pituus saa olla enintään %3</translation>
    </message>
    <message>
        <source>the page is too small for text of this size</source>
        <translation>sivu on liian pieni tämän kokoiselle tekstille</translation>
    </message>
    <message>
        <source>the figure does not fit on a page of this height; choose smaller text, or fewer parts</source>
        <translation>kuva ei mahdu tämän korkuiselle sivulle; valitse pienempi teksti tai vähemmän osia</translation>
    </message>
    <message>
        <source>%1 would be left among the new frames; remove it and its like, or choose another name</source>
        <translation>%1 jäisi uusien kuvien joukkoon; poista se ja muut samanlaiset tai valitse toinen nimi</translation>
    </message>
    <message>
        <source>Made with Polku</source>
        <translation>Tehty Polku-ohjelmalla</translation>
    </message>
    <message>
        <source>cancelled; nothing was written</source>
        <translation>peruttu; mitään ei kirjoitettu</translation>
    </message>
    <message>
        <source>the range begins after the last step, %1</source>
        <translation>väli alkaa vasta viimeisen askeleen (%1) jälkeen</translation>
    </message>
    <message>
        <source>that would be %1 pages, and the limit is %2; take a range, or only every so many steps</source>
        <translation>sivuja tulisi %1, ja yläraja on %2; rajaa askelalue tai ota vain joka N:s askel</translation>
    </message>
    <message>
        <source>a figure can have at most %1 panels: algorithms times steps</source>
        <translation>kuvassa voi olla enintään %1 osakuvaa: algoritmit kertaa askeleet</translation>
    </message>
    <message>
        <source>the region lies outside the map of %1 × %2 cells</source>
        <translation>alue on %1 × %2 ruudun kartan ulkopuolella</translation>
    </message>
    <message>
        <source>tick %1 of %2</source>
        <translation>tahti %1 / %2</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>askel %1 / %2</translation>
    </message>
    <message>
        <source>a difference needs exactly two algorithms</source>
        <translation>eron näyttämiseen tarvitaan tasan kaksi algoritmia</translation>
    </message>
    <message>
        <source>“%1” is not an overlay; they are cut-off, distance, traffic and difference</source>
        <translation>”%1” ei ole peite; peitteet ovat cut-off, distance, traffic ja difference</translation>
    </message>
    <message>
        <source>“%1” is not a layer; this figure has %2</source>
        <translation>”%1” ei ole taso; tämän kuvan tasot ovat %2</translation>
    </message>
    <message>
        <source>these algorithms have no number “%1”; they have %2</source>
        <translation>näillä algoritmeilla ei ole lukua ”%1”; niiden luvut ovat %2</translation>
    </message>
    <message>
        <source>there is no pane %1</source>
        <translation>paneelia %1 ei ole</translation>
    </message>
    <message>
        <source>The current cell&apos;s ring</source>
        <translation>Nykyisen ruudun rengas</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Hinnat</translation>
    </message>
    <message>
        <source>Labels and arrows</source>
        <translation>Merkinnät ja nuolet</translation>
    </message>
    <message>
        <source>with %1 panels across, “%2” does not fit its panel; take fewer across, or more width</source>
        <translation>kun osakuvia on rinnan %1, ”%2” ei mahdu osakuvaansa; vähennä rinnakkaisia osakuvia tai lisää leveyttä</translation>
    </message>
    <message>
        <source>S</source>
        <extracomment>The letter on the start&apos;s marker</extracomment>
        <translation>L</translation>
    </message>
    <message>
        <source>G</source>
        <comment>the goal</comment>
        <extracomment>The letter on the goal&apos;s marker</extracomment>
        <translation>M</translation>
    </message>
    <message>
        <source>the GIF cannot be written: %1</source>
        <translation>GIF-tiedostoa ei voi kirjoittaa: %1</translation>
    </message>
    <message>
        <source>What is left of the way that the unit means to go.</source>
        <translation>Jäljellä oleva osa reitistä, jota yksikkö aikoo kulkea.</translation>
    </message>
    <message>
        <source>At the end: the way that the first unit went.</source>
        <translation>Lopussa: ensimmäisen yksikön kulkema reitti.</translation>
    </message>
    <message>
        <source>Until the goal is found: the best way to the current cell.</source>
        <translation>Kunnes maali löytyy: paras reitti nykyiseen ruutuun.</translation>
    </message>
    <message>
        <source>%1, first to last</source>
        <translation>%1, alusta loppuun</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Ratkaistu</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation>Näkymättömissä</translation>
    </message>
    <message>
        <source>%1, 0–%2</source>
        <translation>%1, 0–%2</translation>
    </message>
    <message>
        <source>Where the unit has been. It grows stronger with each revisit.</source>
        <translation>Missä yksikkö on käynyt. Väri vahvistuu joka käynnillä.</translation>
    </message>
    <message>
        <source>Zoom in to see every cell&apos;s arrow. Point at a cell to see the route from it.</source>
        <translation>Lähennä, niin näet jokaisen ruudun nuolen. Osoita ruutua, niin näet reitin siitä.</translation>
    </message>
    <message>
        <source>Zoom in to see more: the first stands top left, and the others below.</source>
        <translation>Lähennä, niin näet lisää: ensimmäinen on vasemmassa yläkulmassa ja muut alempana.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <comment>cells in fog</comment>
        <translation>Näkemättä</translation>
    </message>
    <message>
        <source>The unit has not seen these cells as they are now.</source>
        <translation>Yksikkö ei ole nähnyt näitä ruutuja sellaisina kuin ne nyt ovat.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Vanhempi</translation>
    </message>
    <message>
        <source>Shown when zoomed in: the cell that this one was reached from.</source>
        <translation>Näkyy lähennettäessä: ruutu, josta tähän ruutuun tultiin.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Uhka</translation>
    </message>
    <message>
        <source>Each move into the zone adds the risk in its corner, for algorithms that weigh risk.</source>
        <translation>Jokainen liike vyöhykkeelle lisää sen kulmaan merkityn riskin, jos algoritmi ottaa riskin huomioon.</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Hinta %1</translation>
    </message>
    <message>
        <source>Cost %1–%2</source>
        <translation>Hinta %1–%2</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Seinä</translation>
    </message>
    <message>
        <source>Distance, 0–%1</source>
        <translation>Etäisyys, 0–%1</translation>
    </message>
    <message>
        <source>Routes passing, 0–%1%</source>
        <translation>Osuus reiteistä, 0–%1&#xa0;%</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Molemmat</translation>
    </message>
    <message>
        <source>Which of the two runs has examined the cell by now.</source>
        <translation>Kumpi ajoista on tutkinut ruudun tähän mennessä.</translation>
    </message>
    <message>
        <source>“base” must be a built-in theme, such as polku</source>
        <translation>kentän ”base” on oltava valmis teema, kuten polku</translation>
    </message>
    <message>
        <source>“%1” must be a colour, such as #8fc1e3</source>
        <translation>kentän ”%1” on oltava väri, kuten #8fc1e3</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Tausta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Teksti</translation>
    </message>
    <message>
        <source>Faint text</source>
        <translation>Himmeä teksti</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Maa</translation>
    </message>
    <message>
        <source>Costly ground</source>
        <translation>Kallis maa</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Ruudukon viivat</translation>
    </message>
    <message>
        <source>Distance scale, %1</source>
        <translation>Etäisyysasteikko, %1</translation>
    </message>
    <message>
        <source>Order scale, %1</source>
        <translation>Järjestysasteikko, %1</translation>
    </message>
    <message>
        <source>Learning scale, %1</source>
        <translation>Oppimisasteikko, %1</translation>
    </message>
    <message>
        <source>Trail scale, %1</source>
        <translation>Kulkujäljen asteikko, %1</translation>
    </message>
    <message>
        <source>Run %1 in charts</source>
        <translation>Ajo %1 kaavioissa</translation>
    </message>
    <message>
        <source>there is no theme “%1”; the themes are %2</source>
        <translation>teemaa ”%1” ei ole; teemat ovat %2</translation>
    </message>
    <message>
        <source>give the theme a name of its own</source>
        <translation>anna teemalle oma nimi</translation>
    </message>
    <message>
        <source>%1, cost %2</source>
        <translation>%1, hinta %2</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Aja, kunnes</translation>
    </message>
    <message>
        <source>The line of pseudocode</source>
        <translation>Pseudokoodin rivi</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>Arvo</translation>
    </message>
    <message>
        <source>the cell is touched</source>
        <translation>haku koskee ruutuun</translation>
    </message>
    <message>
        <source>a line is reached</source>
        <translation>rivi saavutetaan</translation>
    </message>
    <message>
        <source>a cell is reopened</source>
        <translation>ruutu avataan uudelleen</translation>
    </message>
    <message>
        <source>a value passes a bound</source>
        <translation>arvo ylittää rajan</translation>
    </message>
    <message>
        <source>The bound</source>
        <translation>Raja</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Taaksepäin</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>Eteenpäin</translation>
    </message>
    <message>
        <source>Press Q, and click a cell on the map.</source>
        <translation>Paina Q ja napsauta kartan ruutua.</translation>
    </message>
    <message>
        <source>That does not happen after this step.</source>
        <translation>Niin ei käy tämän askeleen jälkeen.</translation>
    </message>
    <message>
        <source>That does not happen before this step.</source>
        <translation>Niin ei käy ennen tätä askelta.</translation>
    </message>
    <message>
        <source>A cell&apos;s history</source>
        <translation>Ruudun historia</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>Ruudun %1 historia</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Askel %1: %2</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Tässä on %1 ensimmäistä; kaikkiaan niitä on %2.</translation>
    </message>
    <message>
        <source>The lesson&apos;s stops</source>
        <translation>Oppitunnin pysäkit</translation>
    </message>
    <message>
        <source>What is there to see at this stop?</source>
        <translation>Mitä tällä pysäkillä on nähtävää?</translation>
    </message>
    <message>
        <source>Add this moment</source>
        <translation>Lisää tämä hetki</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Siirrä ylös</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Siirrä alas</translation>
    </message>
    <message>
        <source>Use this moment</source>
        <translation>Korvaa tällä</translation>
    </message>
    <message>
        <source>Which cell is expanded next? Click it.</source>
        <translation>Mikä ruutu laajennetaan seuraavaksi? Napsauta sitä.</translation>
    </message>
    <message>
        <source>This run takes no more cells from a queue. Home starts it over.</source>
        <translation>Tämä ajo ei ota enää ruutuja jonosta. Home aloittaa sen alusta.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1/%2 oikein</translation>
    </message>
    <message>
        <source>The search tree</source>
        <translation>Hakupuu</translation>
    </message>
    <message>
        <source>Each cell hangs under the one that it was reached from. Click one to go to its step. The wheel, + and − zoom.</source>
        <translation>Kukin ruutu on sen ruudun alla, josta siihen tultiin. Napsauta ruutua siirtyäksesi sen askeleeseen. Rulla, + ja − zoomaavat.</translation>
    </message>
    <message>
        <source>This run grows no tree.</source>
        <translation>Tästä ajosta ei synny puuta.</translation>
    </message>
    <message>
        <source>Polku steps pathfinding algorithms node by node, forwards and backwards.

Usage: polku [FILE]     opens the window
       polku COMMAND    needs no display; each has --help

Commands:
%1</source>
        <translation>Polku askeltaa reitinhakualgoritmeja solmu kerrallaan eteen- ja taaksepäin.

Käyttö: polku [FILE]     avaa ikkunan
        polku COMMAND    ei tarvitse näyttöä; jokaisella on --help

Komennot:
%1</translation>
    </message>
    <message>
        <source>--lang chooses the language of the window or of any command: %1.</source>
        <translation>--lang valitsee ikkunan tai minkä tahansa komennon kielen: %1.</translation>
    </message>
    <message>
        <source>Usage: polku %1 %2

%3

%4</source>
        <translation>Käyttö: polku %1 %2

%3

%4</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file; see polku --help</source>
        <translation>”%1” ei ole komento eikä tiedosto; katso polku --help</translation>
    </message>
    <message>
        <source>%1 See polku %2 --help</source>
        <translation>%1 Katso polku %2 --help</translation>
    </message>
    <message>
        <source>there is no display to open the window on; polku --help lists what works without one</source>
        <translation>ikkunan avaamiseen ei ole näyttöä; polku --help kertoo, mikä toimii ilman sitä</translation>
    </message>
    <message>
        <source>the window takes one file and no options; see polku --help</source>
        <translation>ikkunalle voi antaa yhden tiedoston mutta ei valitsimia; katso polku --help</translation>
    </message>
    <message>
        <source>--lang takes one of %1</source>
        <translation>valitsimen --lang arvon on oltava jokin näistä: %1</translation>
    </message>
    <message>
        <source>%1: a chart&apos;s name must end in .svg, .pdf or .png</source>
        <translation>%1: kaavion nimen päätteen on oltava .svg, .pdf tai .png</translation>
    </message>
    <message>
        <source>cancelled; the output has the runs that had finished</source>
        <translation>peruttu; tulosteessa ovat ajot, jotka ehtivät valmistua</translation>
    </message>
    <message>
        <source>The built-in experiments, which test the theses&apos; claims:
%1</source>
        <translation>Valmiit kokeet, jotka testaavat tutkielmien väitteitä:
%1</translation>
    </message>
    <message>
        <source>Runs algorithms on maps and queries, or an .experiment file, and prints a table.</source>
        <translation>Ajaa algoritmeja kartoilla ja kyselyillä tai ajaa .experiment-tiedoston ja tulostaa taulukon.</translation>
    </message>
    <message>
        <source>Writes a row for each query and algorithm; - prints them.</source>
        <translation>Kirjoittaa rivin jokaisesta kyselystä ja algoritmista; - tulostaa rivit.</translation>
    </message>
    <message>
        <source>Writes the table, as .csv, .md, .tex, .svg, .pdf or .png.</source>
        <translation>Kirjoittaa taulukon muodossa .csv, .md, .tex, .svg, .pdf tai .png.</translation>
    </message>
    <message>
        <source>Draws the chart, as .svg, .pdf or .png.</source>
        <translation>Piirtää kaavion muodossa .svg, .pdf tai .png.</translation>
    </message>
    <message>
        <source>Writes an .experiment file that runs this again.</source>
        <translation>Kirjoittaa .experiment-tiedoston, jolla tämän voi ajaa uudelleen.</translation>
    </message>
    <message>
        <source>How many runs to make at once. Default: one a core.</source>
        <translation>Samanaikaisten ajojen määrä. Oletus: yksi ydintä kohden.</translation>
    </message>
    <message>
        <source>convert takes two files: the one to read and the one to write</source>
        <translation>convert tarvitsee kaksi tiedostoa: luettavan ja kirjoitettavan</translation>
    </message>
    <message>
        <source>the queries after the first</source>
        <translation>kyselyt ensimmäistä lukuun ottamatta</translation>
    </message>
    <message>
        <source>Saves a map in another format: .polku, .tmx, .txt, .map, .scen, .csv, .tsv, .png or .json.</source>
        <translation>Tallentaa kartan toisessa muodossa: .polku, .tmx, .txt, .map, .scen, .csv, .tsv, .png tai .json.</translation>
    </message>
    <message>
        <source>Another way to name the file to write.</source>
        <translation>Toinen tapa nimetä kirjoitettava tiedosto.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with random queries, which sweeps of size and density have too</source>
        <translation>valitsinta --%1 ei voi käyttää satunnaisten kyselyjen kanssa; niitä on myös koon ja tiheyden vaihteluissa</translation>
    </message>
    <message>
        <source>an experiment has its own maps and queries, so give it alone</source>
        <translation>kokeella on omat karttansa ja kyselynsä, joten anna se yksinään</translation>
    </message>
    <message>
        <source>Runs one of the experiments listed below, in place of FILE.</source>
        <translation>Ajaa tiedoston sijaan jonkin alla luetelluista kokeista.</translation>
    </message>
    <message>
        <source>Adds generated maps, of the kinds that polku generate has.</source>
        <translation>Lisää luotuja karttoja; lajit ovat samat kuin komennossa polku generate.</translation>
    </message>
    <message>
        <source>Of the generated maps; 64x40 by default.</source>
        <translation>Luotavien karttojen koko; oletus 64x40.</translation>
    </message>
    <message>
        <source>Draws N queries on each map, by the seed, in place of its own.</source>
        <translation>Arpoo siemenellä kullekin kartalle N kyselyä sen omien tilalle.</translation>
    </message>
    <message>
        <source>Gives each query N units. Those that it lacks are placed at random.</source>
        <translation>Antaa kullekin kyselylle N yksikköä. Puuttuvat sijoitetaan satunnaisesti.</translation>
    </message>
    <message>
        <source>Gives each of those a goal of its own.</source>
        <translation>Antaa niistä kullekin oman maalin.</translation>
    </message>
    <message>
        <source>Varies size, density, units or a parameter, as in size=32,64,128.</source>
        <translation>Vaihtelee kokoa (size), tiheyttä (density), yksiköitä (units) tai parametria, esim. size=32,64,128.</translation>
    </message>
    <message>
        <source>What is charted and ranked, such as expanded; time by default.</source>
        <translation>Kaavion ja järjestyksen mittari, esim. expanded; oletus time.</translation>
    </message>
    <message>
        <source>The measures of the table.</source>
        <translation>Taulukon mittarit.</translation>
    </message>
    <message>
        <source>Keeps the maps apart in the table and the chart.</source>
        <translation>Pitää kartat erillään taulukossa ja kaaviossa.</translation>
    </message>
    <message>
        <source>Of the chart: bars, boxes, scatter or lines.</source>
        <translation>Kaavion laji: bars, boxes, scatter tai lines.</translation>
    </message>
    <message>
        <source>Gives the chart a log axis.</source>
        <translation>Antaa kaaviolle logaritmisen akselin.</translation>
    </message>
    <message>
        <source>the experiment names %1, a program that only you can start; name the algorithms with -a</source>
        <translation>kokeessa on ohjelma %1, jonka vain sinä voit käynnistää; nimeä algoritmit valitsimella -a</translation>
    </message>
    <message>
        <source>the scene&apos;s theme “%1” is not on this machine, so the default is used</source>
        <translation>tilanteen teemaa ”%1” ei ole tällä koneella, joten käytetään oletusta</translation>
    </message>
    <message>
        <source>name the figure&apos;s file, as in -o figure.svg</source>
        <translation>nimeä kuvan tiedosto, esim. -o figure.svg</translation>
    </message>
    <message>
        <source>--pages and --frames cannot be used together</source>
        <translation>valitsimia --pages ja --frames ei voi käyttää yhdessä</translation>
    </message>
    <message>
        <source>%1: it holds no settings of a figure; export one from the window, and save the scene</source>
        <translation>%1: siinä ei ole kuvan asetuksia; vie kuva ikkunasta ja tallenna tilanne</translation>
    </message>
    <message>
        <source>%1: the memory for recordings ran out, so its cells are shown only up to step %2</source>
        <translation>%1: tallenteiden muisti loppui, joten ruudut näytetään vain askeleeseen %2 asti</translation>
    </message>
    <message>
        <source>Draws searches, charts or tables as SVG, PDF or PNG, or animates them as a GIF.</source>
        <translation>Piirtää hakuja, kaavioita tai taulukoita SVG-, PDF- tai PNG-kuviksi tai GIF-animaatioksi.</translation>
    </message>
    <message>
        <source>The file to write: .svg, .pdf, .png or .gif.</source>
        <translation>Kirjoitettava tiedosto: .svg, .pdf, .png tai .gif.</translation>
    </message>
    <message>
        <source>Begins with the settings of the scene&apos;s last export.</source>
        <translation>Ottaa pohjaksi tilanteen edellisen viennin asetukset.</translation>
    </message>
    <message>
        <source>“%1” is not a preset; they are %2</source>
        <translation>”%1” ei ole esiasetus; esiasetukset ovat %2</translation>
    </message>
    <message>
        <source>The size and the text for a column, a page or a slide.</source>
        <translation>Palstalle, sivulle tai dialle sopiva koko ja teksti.</translation>
    </message>
    <message>
        <source>Picture %1 of %2</source>
        <translation>Kuva %1 / %2</translation>
    </message>
    <message>
        <source>generate takes a kind of map and -o OUT; see polku generate --help</source>
        <translation>generate tarvitsee kartan lajin ja valitsimen -o OUT; katso polku generate --help</translation>
    </message>
    <message>
        <source>Makes a map from a seed.</source>
        <translation>Luo kartan siemenestä.</translation>
    </message>
    <message>
        <source>In cells; 64x40 by default.</source>
        <translation>Ruutuina; oletus 64x40.</translation>
    </message>
    <message>
        <source>The same seed gives the same map; 0 by default.</source>
        <translation>Sama siemen antaa saman kartan; oletus 0.</translation>
    </message>
    <message>
        <source>The file to write, in any format that convert writes.</source>
        <translation>Kirjoitettava tiedosto missä tahansa muodossa, jota convert kirjoittaa.</translation>
    </message>
    <message>
        <source>The kinds, with their parameters at their defaults:%1</source>
        <translation>Lajit ja niiden parametrien oletusarvot:%1</translation>
    </message>
    <message>
        <source>the options for walls contradict each other</source>
        <translation>seiniä koskevat valitsimet ovat ristiriidassa keskenään</translation>
    </message>
    <message>
        <source>--%1 takes wall or ground</source>
        <translation>valitsimen --%1 arvo on wall tai ground</translation>
    </message>
    <message>
        <source>Tiled: all on this layer is wall. May be repeated.</source>
        <translation>Tiled: kaikki tällä tasolla on seinää. Voi antaa useasti.</translation>
    </message>
    <message>
        <source>Tiled: tiles and objects with this property are walls.</source>
        <translation>Tiled: laatat ja objektit, joilla on tämä ominaisuus, ovat seiniä.</translation>
    </message>
    <message>
        <source>Tiled: tiles with collision shapes are walls.</source>
        <translation>Tiled: laatat, joilla on törmäysmuoto, ovat seiniä.</translation>
    </message>
    <message>
        <source>Tiled: nothing is a wall.</source>
        <translation>Tiled: mikään ei ole seinää.</translation>
    </message>
    <message>
        <source>Tables: what 0 is.</source>
        <translation>Taulukot: mitä 0 tarkoittaa.</translation>
    </message>
    <message>
        <source>Pictures: what is less bright is wall; 50 by default.</source>
        <translation>Kuvat: tätä tummempi on seinää; oletus 50.</translation>
    </message>
    <message>
        <source>Pictures: bright is wall.</source>
        <translation>Kuvat: vaalea on seinää.</translation>
    </message>
    <message>
        <source>Pictures: the cost of the darkest ground; 9 by default.</source>
        <translation>Kuvat: tummimman maan hinta; oletus 9.</translation>
    </message>
    <message>
        <source>Pictures and ROS maps: the side of a cell; 1 by default.</source>
        <translation>Kuvat ja ROS-kartat: ruudun sivun pituus; oletus 1.</translation>
    </message>
    <message>
        <source>ROS maps: what unknown cells are; wall by default.</source>
        <translation>ROS-kartat: mitä tuntemattomat ruudut ovat; oletus wall.</translation>
    </message>
    <message>
        <source>%1 leaves out %2</source>
        <translation>tiedostosta %1 jää pois: %2</translation>
    </message>
    <message>
        <source>--%1 takes a column and a row from 0, such as 3,12; not “%2”</source>
        <translation>valitsin --%1 tarvitsee sarakkeen ja rivin nollasta alkaen, esim. 3,12; ”%2” ei kelpaa</translation>
    </message>
    <message>
        <source>%1: name an algorithm, as in -a astar; polku list shows them all</source>
        <translation>%1: nimeä algoritmi, esim. -a astar; polku list näyttää ne kaikki</translation>
    </message>
    <message>
        <source>%1: it names a program of yours, which only you can start; add -a %2</source>
        <translation>%1: siinä nimetään oma ohjelmasi, jonka vain sinä voit käynnistää; lisää -a %2</translation>
    </message>
    <message>
        <source>--%1 needs a scenario; give one with --scen</source>
        <translation>valitsin --%1 tarvitsee skenaarion; anna se valitsimella --scen</translation>
    </message>
    <message>
        <source>--query and --agents cannot be used together</source>
        <translation>valitsimia --query ja --agents ei voi käyttää yhdessä</translation>
    </message>
    <message>
        <source>With parameters as in astar:weight=1.5. Default: the scene&apos;s own.</source>
        <translation>Parametreineen esim. astar:weight=1.5. Oletus: tilanteen omat.</translation>
    </message>
    <message>
        <source>The start: its column and row, from 0 at the top left.</source>
        <translation>Lähtö: sarake ja rivi, nollasta alkaen vasemmasta yläkulmasta.</translation>
    </message>
    <message>
        <source>The goal, also of the units that share the first one&apos;s.</source>
        <translation>Maali, myös yksiköille, joilla on sama maali kuin ensimmäisellä.</translation>
    </message>
    <message>
        <source>4, 8, 8-cut or 8-squeeze. Default: the scene&apos;s own, or 8.</source>
        <translation>4, 8, 8-cut tai 8-squeeze. Oletus: tilanteen oma tai 8.</translation>
    </message>
    <message>
        <source>The seed for algorithms that use chance.</source>
        <translation>Siemen satunnaisuutta käyttäville algoritmeille.</translation>
    </message>
    <message>
        <source>Takes starts and goals from a Moving AI scenario.</source>
        <translation>Ottaa lähdöt ja maalit Moving AI -skenaariosta.</translation>
    </message>
    <message>
        <source>Takes only the scenario&apos;s Nth query, from 1.</source>
        <translation>Ottaa vain skenaarion N:nnen kyselyn, ykkösestä alkaen.</translation>
    </message>
    <message>
        <source>Makes units of the scenario&apos;s first N queries.</source>
        <translation>Tekee skenaarion N ensimmäisestä kyselystä yksiköitä.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation>valitsin --%1 tarvitsee kokonaisluvun väliltä %2–%3; ”%4” ei kelpaa</translation>
    </message>
    <message>
        <source>a comma separates algorithms; write decimals with a point, as in weight=1.5</source>
        <translation>pilkku erottaa algoritmit; kirjoita desimaalit pisteellä, esim. weight=1.5</translation>
    </message>
    <message>
        <source>a comma separates algorithms; parameters take colons, as in astar:weight=2:ties=last-in</source>
        <translation>pilkku erottaa algoritmit; parametrit erotetaan kaksoispisteillä, esim. astar:weight=2:ties=last-in</translation>
    </message>
    <message>
        <source>write the algorithms with no space after the commas, as in -a astar,bfs</source>
        <translation>kirjoita algoritmit ilman välilyöntiä pilkun jälkeen, esim. -a astar,bfs</translation>
    </message>
    <message>
        <source>name a map, scene or scenario after the command; --help shows how</source>
        <translation>nimeä komennon perässä kartta, tilanne tai skenaario; --help näyttää, miten</translation>
    </message>
    <message>
        <source>give one map or scene, not %1</source>
        <translation>anna vain yksi kartta tai tilanne; annoit nämä: %1</translation>
    </message>
    <message>
        <source>%1: %2; use --from X,Y and --to X,Y, or --scen FILE</source>
        <translation>%1: %2; käytä valitsimia --from X,Y ja --to X,Y tai valitsinta --scen FILE</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Tunnus</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametrit</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parametri</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Oletus</translation>
    </message>
    <message>
        <source>Lists the algorithms, or the parameters of one.</source>
        <translation>Luettelee algoritmit tai yhden algoritmin parametrit.</translation>
    </message>
    <message>
        <source>Prints the descriptions as JSON.</source>
        <translation>Tulostaa kuvaukset JSON-muodossa.</translation>
    </message>
    <message>
        <source>the output cannot be written: %1</source>
        <translation>tulostetta ei voi kirjoittaa: %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Komento</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>Kansiossa</translation>
    </message>
    <message>
        <source>add one as in: polku own add mine -- python3 astar.py; remove it with: polku own remove own-mine</source>
        <translation>lisää algoritmi näin: polku own add mine -- python3 astar.py; poista se näin: polku own remove own-mine</translation>
    </message>
    <message>
        <source>Lists, adds or removes your own algorithms, which are programs in any language.</source>
        <translation>Luettelee, lisää tai poistaa omia algoritmejasi, jotka ovat millä tahansa kielellä tehtyjä ohjelmia.</translation>
    </message>
    <message>
        <source>Its paths run at any angle</source>
        <translation>Sen reitit kulkevat vapaassa kulmassa</translation>
    </message>
    <message>
        <source>the units&apos; paths need more than 2 GB; leave out --json, or take fewer units</source>
        <translation>yksiköiden reitit vaativat yli 2 Gt; jätä --json pois tai vähennä yksiköitä</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Kulmat</translation>
    </message>
    <message>
        <source>run takes one algorithm; polku compare takes several</source>
        <translation>run ottaa yhden algoritmin; polku compare ottaa useita</translation>
    </message>
    <message>
        <source>running the scene&apos;s first algorithm; polku compare runs them all</source>
        <translation>ajetaan tilanteen ensimmäinen algoritmi; polku compare ajaa ne kaikki</translation>
    </message>
    <message>
        <source>Runs one algorithm and prints its result.</source>
        <translation>Ajaa yhden algoritmin ja tulostaa sen tuloksen.</translation>
    </message>
    <message>
        <source>Prints the result as JSON, with the whole path.</source>
        <translation>Tulostaa tuloksen ja koko reitin JSON-muodossa.</translation>
    </message>
    <message>
        <source>Writes the search as a Posthoc trace.</source>
        <translation>Kirjoittaa haun Posthoc-jälkenä.</translation>
    </message>
    <message>
        <source>Flow field against A*, in tower defence</source>
        <translation>Flow Field vastaan A* tornipuolustuksessa</translation>
    </message>
    <message>
        <source>Kohtamäki, table 3.1: ten units reach the goal 4–19% sooner on a flow field than with A*, on each of three maps.</source>
        <translation>Kohtamäki, taulukko 3.1: kymmenen yksikköä pääsee maaliin virtauskentällä 4–19&#xa0;% lyhyemmässä ajassa kuin A*:lla kaikilla kolmella kartalla.</translation>
    </message>
    <message>
        <source>Flow field against A*, for 1 to 1,000 units</source>
        <translation>Flow Field vastaan A*, 1–1&#xa0;000 yksikköä</translation>
    </message>
    <message>
        <source>Kohtamäki expects A* to suit single units and flow fields many, and closes by asking for this to be measured.</source>
        <translation>Kohtamäki arvioi A*:n sopivan yksittäisille yksiköille ja virtauskenttien suurille joukoille ja ehdottaa lopuksi asian mittaamista.</translation>
    </message>
    <message>
        <source>The direction heuristic and CentA* against A*</source>
        <translation>Suuntaheuristiikka ja CentA* vastaan A*</translation>
    </message>
    <message>
        <source>Pönnelin: the direction heuristic finds the shortest path sooner than A*, with fewer nodes. CentA* saves a little.</source>
        <translation>Pönnelin: suuntaheuristiikka löytää lyhimmän reitin nopeammin ja vähemmillä solmuilla kuin A*. CentA* säästää hieman.</translation>
    </message>
    <message>
        <source>LSS-LRTA*: single steps and de-biasing</source>
        <translation>LSS-LRTA*: yksittäiset askeleet ja harhojen poisto</translation>
    </message>
    <message>
        <source>Pönnelin: LSS-LRTA* reaches the goal sooner if it makes one move for each plan, and much sooner with de-biasing.</source>
        <translation>Pönnelin: LSS-LRTA* pääsee maaliin nopeammin, jos se tekee yhden liikkeen suunnitelmaa kohden, ja paljon nopeammin harhojen poistolla.</translation>
    </message>
    <message>
        <source>Theta* and C-Theta* against A*</source>
        <translation>Theta* ja C-Theta* vastaan A*</translation>
    </message>
    <message>
        <source>Pönnelin: Theta* finds shorter paths than A* in up to twice the time. C-Theta* is 20% quicker than Theta*, and its paths 1% longer.</source>
        <translation>Pönnelin: Theta* löytää lyhyempiä reittejä kuin A* enintään kaksinkertaisessa ajassa. C-Theta* on 20&#xa0;% nopeampi kuin Theta*, ja sen reitit ovat 1&#xa0;% pidempiä.</translation>
    </message>
    <message>
        <source>HKMA against KM-A*</source>
        <translation>HKMA vastaan KM-A*</translation>
    </message>
    <message>
        <source>Pönnelin: HKMA takes longer to cluster a map than KM-A*, but then finds shorter paths, sooner and in less memory.</source>
        <translation>Pönnelin: HKMA klusteroi kartan hitaammin kuin KM-A*, mutta löytää sitten lyhyempiä reittejä nopeammin ja vähemmällä muistilla.</translation>
    </message>
    <message>
        <source>DEC-A* against A*, by map size</source>
        <translation>DEC-A* vastaan A* kartan koon mukaan</translation>
    </message>
    <message>
        <source>Pönnelin: DEC-A* finds paths as short as A*&apos;s, and is the quicker on maps above 100 × 100 cells.</source>
        <translation>Pönnelin: DEC-A* löytää yhtä lyhyet reitit kuin A* ja on nopeampi yli 100 × 100 ruudun kartoilla.</translation>
    </message>
    <message>
        <source>kNN LRTA* against TBA* and LSS-LRTA*</source>
        <translation>kNN LRTA* vastaan TBA* ja LSS-LRTA*</translation>
    </message>
    <message>
        <source>Pönnelin: kNN LRTA* beats TBA* by every measure but one. Nobody has compared it with LSS-LRTA*.</source>
        <translation>Pönnelin: kNN LRTA* voittaa TBA*:n kaikilla mittareilla yhtä lukuun ottamatta. Kukaan ei ole verrannut sitä LSS-LRTA*:een.</translation>
    </message>
    <message>
        <source>BMAA* with 1,000 units</source>
        <translation>BMAA* ja 1&#xa0;000 yksikköä</translation>
    </message>
    <message>
        <source>Pönnelin: BMAA* brings about 80% of a thousand units to their goals.</source>
        <translation>Pönnelin: BMAA* vie tuhannesta yksiköstä noin 80&#xa0;% maaliin.</translation>
    </message>
    <message>
        <source>MA-HEHA* with 100 units</source>
        <translation>MA-HEHA* ja 100 yksikköä</translation>
    </message>
    <message>
        <source>Pönnelin: of a hundred units under MA-HEHA*, 60–90% get their shortest path. BMAA* is much quicker.</source>
        <translation>Pönnelin: MA-HEHA*:lla sadasta yksiköstä 60–90&#xa0;% saa lyhimmän reittinsä. BMAA* on paljon nopeampi.</translation>
    </message>
    <message>
        <source>Stealth as guards are added</source>
        <translation>Hiipiminen vartijoiden lisääntyessä</translation>
    </message>
    <message>
        <source>Pönnelin: sneaking works well against one guard, and its success falls quickly as more are added.</source>
        <translation>Pönnelin: hiipiminen onnistuu hyvin yhtä vartijaa vastaan, mutta vaikeutuu nopeasti, kun vartijoita lisätään.</translation>
    </message>
    <message>
        <source>there is no built-in experiment “%1”; they are %2</source>
        <translation>valmista koetta ”%1” ei ole; kokeet ovat %2</translation>
    </message>
    <message>
        <source>&amp;Experiment…</source>
        <translation>&amp;Koe…</translation>
    </message>
    <message>
        <source>Experiment…</source>
        <translation>Koe…</translation>
    </message>
    <message>
        <source>Measure any number of algorithms over many queries and maps</source>
        <translation>Mittaa haluamiasi algoritmeja monilla kyselyillä ja kartoilla</translation>
    </message>
    <message>
        <source>Which &amp;Algorithm?…</source>
        <translation>&amp;Mikä algoritmi?…</translation>
    </message>
    <message>
        <source>Test the Theses&apos; &amp;Claims</source>
        <translation>&amp;Testaa tutkielmien väitteet</translation>
    </message>
    <message>
        <source>Show the &amp;Difference</source>
        <translation>Näytä &amp;ero</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Ero</translation>
    </message>
    <message>
        <source>Go to the &amp;First Difference</source>
        <translation>Siirry e&amp;nsimmäiseen eroon</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Ensimmäinen ero</translation>
    </message>
    <message>
        <source>This needs a second pane</source>
        <translation>Tähän tarvitaan toinen paneeli</translation>
    </message>
    <message>
        <source>Colour the cells that the first pane, the active one or both have examined</source>
        <translation>Väritä ruudut, jotka ensimmäinen paneeli, aktiivinen paneeli tai molemmat ovat tutkineet</translation>
    </message>
    <message>
        <source>Go to the step at which the first pane and the active one part</source>
        <translation>Siirry askeleeseen, jossa ensimmäinen ja aktiivinen paneeli erkanevat</translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation>K&amp;iinnitä tämä ajo</translation>
    </message>
    <message>
        <source>&amp;Reopen a Pinned Run</source>
        <translation>&amp;Avaa kiinnitetty ajo</translation>
    </message>
    <message>
        <source>Keep the active pane&apos;s figures, to compare with after an edit</source>
        <translation>Säilytä aktiivisen paneelin luvut, jotta voit verrata niihin muokkauksen jälkeen</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Irrota kaikki</translation>
    </message>
    <message>
        <source>Breadth first and depth first</source>
        <translation>Leveyshaku ja syvyyshaku</translation>
    </message>
    <message>
        <source>A search keeps the cells that it has found, but not yet looked at, in a list. At first only the start is there. Space plays, and the arrow keys step.</source>
        <translation>Haku pitää listaa ruuduista, jotka se on löytänyt mutta joita se ei ole vielä tutkinut. Aluksi listassa on vain lähtö. Välilyönti toistaa ja nuolinäppäimet askeltavat.</translation>
    </message>
    <message>
        <source>Breadth-first search always takes the oldest cell. So it finishes one ring of equal distance before it begins the next.</source>
        <translation>Leveyshaku ottaa aina vanhimman ruudun. Siksi se käy läpi koko kehän yhtä kaukana olevia ruutuja ennen kuin aloittaa seuraavan.</translation>
    </message>
    <message>
        <source>Each cell remembers the one that found it. Following those arrows back from the goal gives a path with the fewest moves.</source>
        <translation>Jokainen ruutu muistaa, mistä ruudusta se löydettiin. Kun näitä nuolia seurataan maalista takaisin, saadaan reitti, jolla on vähiten siirtoja.</translation>
    </message>
    <message>
        <source>Depth-first search takes the newest cell instead. One small change turns the wave into a single thread.</source>
        <translation>Syvyyshaku ottaa sen sijaan uusimman ruudun. Yksi pieni muutos tekee aallosta yhden ainoan langan.</translation>
    </message>
    <message>
        <source>Both reach the goal, but depth-first search keeps whatever way it happened to wander. Compare the two costs.</source>
        <translation>Molemmat pääsevät maaliin, mutta syvyyshaku tyytyy reittiin, jolle se sattui harhautumaan. Vertaa reittien hintoja.</translation>
    </message>
    <message>
        <source>Costs and Dijkstra</source>
        <translation>Hinnat ja Dijkstra</translation>
    </message>
    <message>
        <source>Striped ground costs more to cross. Breadth-first search counts only moves, so its path is short but not cheap.</source>
        <translation>Raidallisella maalla kulkeminen maksaa enemmän. Leveyshaku laskee vain siirtoja, joten sen reitti on lyhyt mutta ei halpa.</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s algorithm takes the cell with the lowest g, the cost from the start. Press N and try to predict it.</source>
        <translation>Dijkstran algoritmi ottaa ruudun, jolla on pienin g eli hinta lähdöstä. Paina N ja yritä ennustaa, mikä ruutu se on.</translation>
    </message>
    <message>
        <source>Once a cell is taken, no cheaper way to it can turn up. That is why Dijkstra&apos;s path is the cheapest there is.</source>
        <translation>Kun ruutu on otettu listasta, siihen ei voi enää löytyä halvempaa reittiä. Siksi Dijkstran reitti on halvin mahdollinen.</translation>
    </message>
    <message>
        <source>A* and its heuristics</source>
        <translation>A* ja sen heuristiikat</translation>
    </message>
    <message>
        <source>A* adds h, an estimate of the cost that remains, and takes the cell with the lowest f = g + h.</source>
        <translation>A* ottaa avuksi h:n, arvion jäljellä olevasta hinnasta, ja valitsee ruudun, jolla on pienin f = g + h.</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s contours ring the start, while those of A* stretch towards the goal. The cost is the same, and the work is far less.</source>
        <translation>Dijkstran tasa-arvokäyrät kiertävät lähtöä, kun taas A*:n käyrät venyvät maalia kohti. Hinta on sama, mutta työtä on paljon vähemmän.</translation>
    </message>
    <message>
        <source>Greedy search goes by h alone. It rushes at the goal, whatever the ground costs.</source>
        <translation>Ahne haku katsoo pelkkää h:ta. Se ryntää kohti maalia, maksoi maasto mitä tahansa.</translation>
    </message>
    <message>
        <source>On ground of one cost, many paths are equally good. Jump point search queues only the cells where a path may have to turn.</source>
        <translation>Tasahintaisessa maastossa moni reitti on yhtä hyvä. Hyppypistehaku lisää jonoon vain ne ruudut, joissa reitin voi olla pakko kääntyä.</translation>
    </message>
    <message>
        <source>Paths at any angle</source>
        <translation>Vapaan kulman reitit</translation>
    </message>
    <message>
        <source>A path on a grid turns in steps of 45°. It is the shortest of its kind, yet nobody would walk like that.</source>
        <translation>Ruudukossa reitti kääntyy 45° kerrallaan. Se on lajissaan lyhin, mutta kukaan ei kävelisi niin.</translation>
    </message>
    <message>
        <source>Theta* asks of each new cell whether it can see its parent&apos;s parent. If so, it skips the parent. Shift with → shows each test.</source>
        <translation>Theta* kysyy jokaisesta uudesta ruudusta, näkeekö se vanhempansa vanhemman. Jos näkee, vanhempi ohitetaan. Vaihto ja → näyttää jokaisen testin.</translation>
    </message>
    <message>
        <source>The result bends only beside walls, and is shorter. The price is a sight test for nearly every cell.</source>
        <translation>Näin saatu reitti taittuu vain seinien vieressä ja on lyhyempi. Vastineeksi lähes joka ruudulle on tehtävä näkölinjatesti.</translation>
    </message>
    <message>
        <source>Two ways to pay less: C-Theta* tests sight only in open clusters, and a navigation mesh searches whole rectangles.</source>
        <translation>Kaksi tapaa päästä vähemmällä: C-Theta* testaa näkölinjan vain avarissa klustereissa, ja navigointiverkossa haku etenee kokonainen suorakulmio kerrallaan.</translation>
    </message>
    <message>
        <source>Flow fields</source>
        <translation>Virtauskentät</translation>
    </message>
    <message>
        <source>When many units share a goal, search once, from the goal outwards. Each cell learns what the way from it costs.</source>
        <translation>Kun monella yksiköllä on sama maali, riittää hakea kerran, maalista ulospäin. Jokainen ruutu saa tietää, mitä reitti siitä maaliin maksaa.</translation>
    </message>
    <message>
        <source>Each cell then points to its best neighbour. Point at any cell: its route is ready, with no further search.</source>
        <translation>Sitten jokainen ruutu osoittaa parhaaseen naapuriinsa. Vie osoitin mihin tahansa ruutuun: sen reitti on valmiina ilman uutta hakua.</translation>
    </message>
    <message>
        <source>For one unit, the field is wasteful: it covers the whole map. But every further unit gets its route for nothing.</source>
        <translation>Yhdelle yksikölle kenttä on tuhlausta, sillä se kattaa koko kartan. Jokainen seuraava yksikkö saa kuitenkin reittinsä ilmaiseksi.</translation>
    </message>
    <message>
        <source>The tiles of Supreme Commander 2</source>
        <translation>Supreme Commander 2:n laatat</translation>
    </message>
    <message>
        <source>A field over a large map is too slow. So the map is cut into sectors, and A* first finds a route through the portals between them.</source>
        <translation>Suuren kartan kattava kenttä on liian hidas laskea. Siksi kartta jaetaan sektoreihin, ja A* etsii ensin reitin niiden välisten portaalien kautta.</translation>
    </message>
    <message>
        <source>Only the sectors on that route get a tile of flow. Cells that see the goal need no arrow, since a unit there walks straight.</source>
        <translation>Vain tämän reitin sektorit saavat virtauslaatan. Ruudut, joista maali näkyy, eivät tarvitse nuolta, koska niistä yksikkö kulkee suoraan.</translation>
    </message>
    <message>
        <source>Only the sectors at the door were rebuilt. The other tiles came from the cache.</source>
        <translation>Vain oven viereiset sektorit rakennettiin uudelleen. Muut laatat saatiin välimuistista.</translation>
    </message>
    <message>
        <source>A crowd must share a doorway. On the left each unit follows a flow field, and on the right its own A* path.</source>
        <translation>Koko joukon on mentävä samasta oviaukosta. Vasemmalla yksiköt seuraavat virtauskenttää, oikealla kukin omaa A*-reittiään.</translation>
    </message>
    <message>
        <source>A unit that is pushed aside on a field finds an arrow wherever it lands. One with a path of its own has to wait for its next cell.</source>
        <translation>Kentällä sivuun tönäisty yksikkö löytää nuolen, päätyi se minne tahansa. Omaa reittiään kulkeva joutuu odottamaan seuraavan ruutunsa vapautumista.</translation>
    </message>
    <message>
        <source>When two groups meet head on, waiting is no longer enough. Watch which side gets through.</source>
        <translation>Kun kaksi ryhmää tulee toisiaan vastaan, odottaminen ei enää riitä. Katso, kummassa paneelissa päästään läpi.</translation>
    </message>
    <message>
        <source>Large units do not fit every gap. Here the group takes a way that suits its largest, and flow is built just ahead of it.</source>
        <translation>Suuret yksiköt eivät mahdu joka aukosta. Tässä ryhmä valitsee reitin suurimman jäsenensä mukaan, ja virtausta rakennetaan juuri sen edelle.</translation>
    </message>
    <message>
        <source>Real-time search</source>
        <translation>Reaaliaikainen haku</translation>
    </message>
    <message>
        <source>A real-time search must move after a fixed amount of thought. LRTA* looks only at its neighbours, and corrects the estimate of the cell that it leaves.</source>
        <translation>Reaaliaikaisen haun on liikuttava, kun sen kiinteä miettimisaika loppuu. LRTA* katsoo vain naapureitaan ja korjaa sen ruudun arviota, josta se lähtee.</translation>
    </message>
    <message>
        <source>In a dead end the estimates are far too low. The unit goes to and fro until it has raised them all, which is called scrubbing.</source>
        <translation>Umpikujassa arviot ovat aivan liian pieniä. Yksikkö kulkee edestakaisin, kunnes se on korottanut ne kaikki. Tätä kutsutaan hankaukseksi.</translation>
    </message>
    <message>
        <source>LSS-LRTA* looks further ahead, and raises many estimates at once. It gets out with fewer moves.</source>
        <translation>LSS-LRTA* ennakoi pidemmälle ja korottaa monta arviota kerralla. Se pääsee ulos vähemmillä siirroilla.</translation>
    </message>
    <message>
        <source>Or do the thinking beforehand: subgoals from a database lead the unit past the dead ends.</source>
        <translation>Miettiä voi myös etukäteen: tietokannasta haetut välietapit ohjaavat yksikön umpikujien ohi.</translation>
    </message>
    <message>
        <source>Maps that change</source>
        <translation>Muuttuvat kartat</translation>
    </message>
    <message>
        <source>D* searches from the goal, so its results stay useful as the unit moves. Soon a wall will fall across the route.</source>
        <translation>D* hakee maalista käsin, joten sen tulokset kelpaavat, vaikka yksikkö liikkuu. Kohta reitin poikki ilmestyy seinä.</translation>
    </message>
    <message>
        <source>After a change, only the cells whose costs are affected are searched again. D* Lite makes the same repair with simpler rules.</source>
        <translation>Muutoksen jälkeen tutkitaan uudelleen vain ne ruudut, joiden hintaan se vaikuttaa. D* Lite tekee saman korjauksen yksinkertaisemmilla säännöillä.</translation>
    </message>
    <message>
        <source>An unknown map is one that keeps changing. The unit assumes free ground in the fog, and repairs its plan at each wall that it sees.</source>
        <translation>Tuntematon kartta on kuin alati muuttuva kartta. Yksikkö olettaa sumun peittämän maan vapaaksi ja korjaa suunnitelmaansa aina nähdessään seinän.</translation>
    </message>
    <message>
        <source>With threats there are two things to save, length and risk. MOD* Lite keeps every route that no other beats at both.</source>
        <translation>Kun kartalla on uhkia, minimoitavia on kaksi: pituus ja riski. MOD* Lite säilyttää jokaisen reitin, jota mikään muu ei voita molemmissa.</translation>
    </message>
    <message>
        <source>HPA* cuts the map into clusters and notes the ways between them. A query searches that small graph first, and cells only along its route.</source>
        <translation>HPA* jakaa kartan klustereihin ja kirjaa niiden väliset kulkutiet. Kysely hakee ensin tästä pienestä graafista ja tutkii ruutuja vain löytämänsä reitin varrelta.</translation>
    </message>
    <message>
        <source>A hierarchy trades preparation for quick queries. Its path has to pass through the chosen crossings, so it may be a little longer.</source>
        <translation>Hierarkia nopeuttaa kyselyjä esiprosessoinnin hinnalla. Reitin on kuljettava valittujen siirtymien kautta, joten se voi olla hieman pidempi.</translation>
    </message>
    <message>
        <source>The clusters need not be squares. KM-A* and HKMA group the walls themselves, and search mainly around those groups.</source>
        <translation>Klusterien ei tarvitse olla neliöitä. KM-A* ja HKMA ryhmittelevät seinät ja hakevat lähinnä näiden ryhmien ympäriltä.</translation>
    </message>
    <message>
        <source>DEC-A* gives each block an open list of its own, so that blocks could be searched side by side.</source>
        <translation>DEC-A* antaa jokaiselle lohkolle oman avoimen listan, jotta lohkoja voitaisiin tutkia rinnakkain.</translation>
    </message>
    <message>
        <source>Many agents</source>
        <translation>Monta agenttia</translation>
    </message>
    <message>
        <source>A hundred units, each with its own goal. BMAA* lets each decide for itself as it goes, and MA-HEHA* reserves cells ahead of time.</source>
        <translation>Sata yksikköä, jokaisella oma maali. BMAA* antaa kunkin päättää itse matkan varrella, kun taas MA-HEHA* varaa ruudut etukäteen.</translation>
    </message>
    <message>
        <source>Deciding alone is cheap, but two units that meet in a corridor cannot agree on which should give way.</source>
        <translation>Yksin päättäminen on halpaa, mutta käytävässä kohtaavat kaksi yksikköä eivät osaa sopia, kumpi väistää.</translation>
    </message>
    <message>
        <source>The shortest way through a guarded compound pays no heed to the guards.</source>
        <translation>Lyhin reitti vartioidun alueen läpi ei piittaa vartijoista.</translation>
    </message>
    <message>
        <source>A stealthy unit pays extra for being seen or heard. It plans again as the guards move, and sneaks when they are near.</source>
        <translation>Hiipivä yksikkö maksaa lisähintaa, jos se nähdään tai kuullaan. Se suunnittelee reitin uudelleen vartijoiden liikkuessa ja hiipii, kun he ovat lähellä.</translation>
    </message>
    <message>
        <source>Its way is much longer than the shortest. In games the best path is the one that looks right, not always the cheapest.</source>
        <translation>Sen reitti on paljon lyhintä pidempi. Peleissä paras reitti on se, joka näyttää uskottavalta, eikä se aina ole halvin.</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Muuta &amp;kokoa…</translation>
    </message>
    <message>
        <source>Cr&amp;op to the Selection</source>
        <translation>&amp;Rajaa valintaan</translation>
    </message>
    <message>
        <source>Flip Sideways</source>
        <translation>Peilaa vaakasuunnassa</translation>
    </message>
    <message>
        <source>Flip Upside Down</source>
        <translation>Peilaa pystysuunnassa</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Kierrä oikealle</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Kierrä vasemmalle</translation>
    </message>
    <message>
        <source>Make S&amp;ymmetric</source>
        <translation>Tee &amp;symmetriseksi</translation>
    </message>
    <message>
        <source>Make Symmetric</source>
        <translation>Tee symmetriseksi</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Leikkaa</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Leikkaa</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>K&amp;opioi</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>L&amp;iitä</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Poista</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Valitse kaikki</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Poi&amp;sta valinta</translation>
    </message>
    <message>
        <source>&amp;Swap Start and Goal</source>
        <translation>&amp;Vaihda lähtö ja maali keskenään</translation>
    </message>
    <message>
        <source>Swap Start and Goal</source>
        <translation>Vaihda lähtö ja maali keskenään</translation>
    </message>
    <message>
        <source>&amp;Clear Walls and Costs</source>
        <translation>&amp;Tyhjennä seinät ja hinnat</translation>
    </message>
    <message>
        <source>Clear Walls and Costs</source>
        <translation>Tyhjennä seinät ja hinnat</translation>
    </message>
    <message>
        <source>Clear Scheduled &amp;Edits</source>
        <translation>Tyhjennä &amp;ajastetut muutokset</translation>
    </message>
    <message>
        <source>Clear Scheduled Edits</source>
        <translation>Tyhjennä ajastetut muutokset</translation>
    </message>
    <message>
        <source>Ten units, on equally cheap routes. The time that A* loses is spent waiting.</source>
        <translation>Kymmenen yksikköä yhtä halvoilla reiteillä. A*:n häviämä aika kuluu odottamiseen.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Ensiaskeleet</translation>
    </message>
    <message>
        <source>Space plays, and ← → step. Draw walls on the map, or drag S and G.</source>
        <translation>Välilyönti toistaa, ← → askeltavat. Piirrä seiniä kartalle tai vedä merkkejä L ja M.</translation>
    </message>
    <message>
        <source>Breadth-first search (Kohtamäki 2.2)</source>
        <translation>Leveyshaku (Kohtamäki 2.2)</translation>
    </message>
    <message>
        <source>The search spreads as a wave, trying west, north, east and south, until it sees the goal.</source>
        <translation>Haku leviää aaltona ja kokeilee länttä, pohjoista, itää ja etelää, kunnes näkee maalin.</translation>
    </message>
    <message>
        <source>Depth-first search (Kohtamäki 2.3)</source>
        <translation>Syvyyshaku (Kohtamäki 2.3)</translation>
    </message>
    <message>
        <source>The search runs west to the edge, and then north until the goal is a neighbour.</source>
        <translation>Haku etenee länteen reunaan asti ja sitten pohjoiseen, kunnes maali on naapurina.</translation>
    </message>
    <message>
        <source>Costly ground (Kohtamäki 2.4)</source>
        <translation>Kallis maa (Kohtamäki 2.4)</translation>
    </message>
    <message>
        <source>Striped cells cost 3. Dijkstra goes round them, and examines five cells fewer.</source>
        <translation>Raidallisten ruutujen hinta on 3. Dijkstra kiertää ne ja tutkii viisi ruutua vähemmän.</translation>
    </message>
    <message>
        <source>A* heads for the goal (Kohtamäki 3.1)</source>
        <translation>A* suuntaa maaliin (Kohtamäki 3.1)</translation>
    </message>
    <message>
        <source>Only cells to the west and north are examined: their estimates are lower.</source>
        <translation>Vain lännen ja pohjoisen puoleiset ruudut tutkitaan: niiden arviot ovat pienemmät.</translation>
    </message>
    <message>
        <source>A flow field (Kohtamäki 3.2)</source>
        <translation>Virtauskenttä (Kohtamäki 3.2)</translation>
    </message>
    <message>
        <source>Every free cell gets an arrow. Point at one to see its route to the goal.</source>
        <translation>Jokainen vapaa ruutu saa nuolen. Osoita ruutua, niin näet sen reitin maaliin.</translation>
    </message>
    <message>
        <source>Flow field tiles (Kohtamäki 3.3)</source>
        <translation>Virtauskentän laatat (Kohtamäki 3.3)</translation>
    </message>
    <message>
        <source>White cells see the goal. Behind the lines from the corners, grey cells follow arrows.</source>
        <translation>Valkoiset ruudut näkevät maalin. Kulmista lähtevien viivojen takana harmaat seuraavat nuolia.</translation>
    </message>
    <message>
        <source>A* and its heuristic (Pönnelin 2.1)</source>
        <translation>A* ja sen heuristiikka (Pönnelin 2.1)</translation>
    </message>
    <message>
        <source>Opened cells show their distance to the goal: first 3, then ever nearer. Green is the route.</source>
        <translation>Avatuissa ruuduissa näkyy etäisyys maaliin: ensin 3, sitten yhä pienempi. Reitti on vihreä.</translation>
    </message>
    <message>
        <source>D* in changing terrain (Pönnelin 2.2)</source>
        <translation>D* muuttuvassa maastossa (Pönnelin 2.2)</translation>
    </message>
    <message>
        <source>Green is the present route, and orange the way walked. At tick 5 a wall falls across it.</source>
        <translation>Nykyinen reitti on vihreä ja kuljettu oranssi. Tahdilla 5 seinä katkaisee reitin.</translation>
    </message>
    <message>
        <source>A* beside Theta* (Pönnelin 2.3)</source>
        <translation>A* ja Theta* rinnakkain (Pönnelin 2.3)</translation>
    </message>
    <message>
        <source>A* turns in steps of 45°. Theta* goes straight wherever it can see, so its route is shorter.</source>
        <translation>A* kääntyy 45° kerrallaan. Theta* kulkee suoraan minne vain näkee, joten sen reitti on lyhyempi.</translation>
    </message>
    <message>
        <source>Clusters and a navigation mesh</source>
        <translation>Klusterit ja navigointiverkko</translation>
    </message>
    <message>
        <source>C-Theta* tests sight only in the open. The mesh searches rectangles, not cells.</source>
        <translation>C-Theta* testaa näkölinjan vain aukealla. Verkossa haetaan suorakulmioita, ei ruutuja.</translation>
    </message>
    <message>
        <source>Tiles, a cache and a door</source>
        <translation>Laatat, välimuisti ja ovi</translation>
    </message>
    <message>
        <source>A door shuts at tick 8. Only its sectors are rebuilt, and other tiles come from the cache.</source>
        <translation>Ovi sulkeutuu tahdilla 8. Vain sen sektorit rakennetaan uudelleen; muut laatat ovat välimuistissa.</translation>
    </message>
    <message>
        <source>A formation of mixed sizes</source>
        <translation>Erikokoisten muodostelma</translation>
    </message>
    <message>
        <source>The large units do not fit the gap, so all go round. Segments are built just ahead of them.</source>
        <translation>Suuret yksiköt eivät mahdu aukosta, joten kaikki kiertävät. Segmentit syntyvät juuri niiden eteen.</translation>
    </message>
    <message>
        <source>A crowd at a doorway</source>
        <translation>Joukko oviaukolla</translation>
    </message>
    <message>
        <source>On a flow field they push through together. With A* they queue. Space plays.</source>
        <translation>Virtauskentällä yksiköt tungeksivat läpi yhdessä. A*:lla ne jonottavat. Välilyönti toistaa.</translation>
    </message>
    <message>
        <source>Two opposing groups</source>
        <translation>Kaksi ryhmää vastakkain</translation>
    </message>
    <message>
        <source>Discs push past each other. Units that stop and wait deadlock, unless they replan.</source>
        <translation>Kiekot työntyvät toistensa ohi. Odottamaan jäävät yksiköt lukkiutuvat, elleivät hae uutta reittiä.</translation>
    </message>
    <message>
        <source>Tower defence 1: an open field</source>
        <translation>Tornipuolustus 1: avoin kenttä</translation>
    </message>
    <message>
        <source>Tower defence 2: a road</source>
        <translation>Tornipuolustus 2: tie</translation>
    </message>
    <message>
        <source>Tower defence 3: a maze</source>
        <translation>Tornipuolustus 3: sokkelo</translation>
    </message>
    <message>
        <source>Where direction misleads</source>
        <translation>Kun suunta johtaa harhaan</translation>
    </message>
    <message>
        <source>Forward moves hug the wall. The cheapest path begins with one that is put off.</source>
        <translation>Liikkeet eteenpäin myötäilevät seinää. Halvin reitti alkaa liikkeellä, jota lykätään.</translation>
    </message>
    <message>
        <source>CentA* in a pocket</source>
        <translation>CentA* taskussa</translation>
    </message>
    <message>
        <source>The nearest cells of the two footprints face each other through a wall: 9 against 7.</source>
        <translation>Jalanjälkien lähimmät ruudut ovat vastakkain seinän eri puolilla: 9 vastaan 7.</translation>
    </message>
    <message>
        <source>A heuristic depression</source>
        <translation>Heuristiikan kuoppa</translation>
    </message>
    <message>
        <source>The unit scrubs in the dead end until its estimates push it out. Each trial learns more.</source>
        <translation>Yksikkö hankaa umpikujassa, kunnes arviot työntävät sen ulos. Joka yritys opettaa lisää.</translation>
    </message>
    <message>
        <source>Subgoals instead of scrubbing</source>
        <translation>Välietapit hankauksen sijaan</translation>
    </message>
    <message>
        <source>Preprocessing spares most of the learning. Ctrl+→ skips a phase.</source>
        <translation>Esiprosessointi säästää suurimman osan oppimisesta. Ctrl+→ ohittaa vaiheen.</translation>
    </message>
    <message>
        <source>A door shuts and opens</source>
        <translation>Ovi sulkeutuu ja avautuu</translation>
    </message>
    <message>
        <source>Drag the marks on the timeline, or paint a wall while the unit walks.</source>
        <translation>Vedä aikajanan merkkejä tai maalaa seinä yksikön kulkiessa.</translation>
    </message>
    <message>
        <source>Unknown terrain</source>
        <translation>Tuntematon maasto</translation>
    </message>
    <message>
        <source>The unit plans straight through the fog, and repairs its search at each wall that it finds.</source>
        <translation>Yksikkö suunnittelee reitin suoraan sumun läpi ja korjaa hakuaan aina löytäessään seinän.</translation>
    </message>
    <message>
        <source>Threats and trade-offs</source>
        <translation>Uhat ja kompromissit</translation>
    </message>
    <message>
        <source>No route is both shortest and safest. Click a dot in the chart to take another.</source>
        <translation>Mikään reitti ei ole sekä lyhin että turvallisin. Valitse toinen napsauttamalla kaavion pistettä.</translation>
    </message>
    <message>
        <source>A hierarchy over rooms</source>
        <translation>Huoneiden hierarkia</translation>
    </message>
    <message>
        <source>HPA* searches the transitions first, and then only the cells of the clusters on that route.</source>
        <translation>HPA* hakee ensin reitin siirtymien kautta ja tutkii sitten vain sen klusterien ruudut.</translation>
    </message>
    <message>
        <source>Clustering the walls</source>
        <translation>Seinien klusterointi</translation>
    </message>
    <message>
        <source>KM-A* takes six clusters from random centres. HKMA scores each k, and finds the five heaps.</source>
        <translation>KM-A* tekee kuusi klusteria satunnaisista keskuksista. HKMA pisteyttää joka k:n ja löytää viisi kasaa.</translation>
    </message>
    <message>
        <source>Blocks that search side by side</source>
        <translation>Rinnakkain hakevat lohkot</translation>
    </message>
    <message>
        <source>Each block has its own open list. Version 2 ranks the exits first, and needs fewer rounds.</source>
        <translation>Joka lohkolla on oma avoin lista. Versio 2 järjestää ensin uloskäynnit ja tarvitsee vähemmän kierroksia.</translation>
    </message>
    <message>
        <source>A warehouse with 100 units</source>
        <translation>Varasto ja 100 yksikköä</translation>
    </message>
    <message>
        <source>BMAA* decides tick by tick, and MA-HEHA* plans ahead. Click a unit to see its own search.</source>
        <translation>BMAA* päättää tahti kerrallaan, MA-HEHA* suunnittelee ennalta. Napsauta yksikköä, niin näet sen haun.</translation>
    </message>
    <message>
        <source>The corridor that jams BMAA*</source>
        <translation>Käytävä, johon BMAA* juuttuu</translation>
    </message>
    <message>
        <source>Units that see only their neighbours meet head on. With reservations, one side waits.</source>
        <translation>Vain naapurinsa näkevät yksiköt kohtaavat nokakkain. Varauksia käytettäessä toinen puoli odottaa.</translation>
    </message>
    <message>
        <source>A guarded compound</source>
        <translation>Vartioitu alue</translation>
    </message>
    <message>
        <source>The unit keeps to cover, out of the cones and out of earshot. Tool D edits the guards.</source>
        <translation>Yksikkö pysyy suojassa, poissa näkökentistä ja kuuloetäisyydeltä. Työkalu D muokkaa vartijoita.</translation>
    </message>
    <message>
        <source>All panes</source>
        <translation>Kaikki paneelit</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Kartta</translation>
    </message>
    <message>
        <source>One pane: %1</source>
        <translation>Yksi paneeli: %1</translation>
    </message>
    <message>
        <source>The table of runs</source>
        <translation>Ajojen taulukko</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Kaavio: %1</translation>
    </message>
    <message>
        <source>Save the scene before you use the command.</source>
        <translation>Tallenna tilanne ennen kuin käytät komentoa.</translation>
    </message>
    <message>
        <source>A run is still under way. Choose this again once it has ended.</source>
        <translation>Ajo on vielä kesken. Valitse tämä uudelleen, kun se on päättynyt.</translation>
    </message>
    <message>
        <source>map</source>
        <translation>kartta</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Nimetön</translation>
    </message>
    <message>
        <source>Polku was closed before “%1” was saved. Restore the unsaved work?</source>
        <translation>Polku suljettiin ennen kuin ”%1” tallennettiin. Palautetaanko tallentamaton työ?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Palauta</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Kysy ensi kerralla</translation>
    </message>
    <message>
        <source>Unsaved work could not be restored.</source>
        <translation>Tallentamattoman työn palautus epäonnistui.</translation>
    </message>
    <message>
        <source>Open a Query</source>
        <translation>Avaa kysely</translation>
    </message>
    <message>
        <source>query</source>
        <translation>kysely</translation>
    </message>
    <message>
        <source>The experiment could not be opened.</source>
        <translation>Kokeen avaaminen epäonnistui.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Avataan %1…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Tallennetaanko tilanteen ”%1” muutokset?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Muuten ne menetetään.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Tallenna nimellä</translation>
    </message>
    <message>
        <source>The scene could not be saved. Try Save As, in another folder.</source>
        <translation>Tilanteen tallennus epäonnistui. Kokeile tallentaa se toiseen kansioon komennolla Tallenna nimellä.</translation>
    </message>
    <message>
        <source>Export Map</source>
        <translation>Vie kartta</translation>
    </message>
    <message>
        <source>This format leaves out:</source>
        <translation>Tästä muodosta jää pois:</translation>
    </message>
    <message>
        <source>The map could not be exported.</source>
        <translation>Kartan vienti epäonnistui.</translation>
    </message>
    <message>
        <source>The trace could not be exported.</source>
        <translation>Jälkeä ei voitu viedä.</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>Vie jälki</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Esimerkit</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Kartalla</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Veto oikealla painikkeella</translation>
    </message>
    <message>
        <source>Wheel, middle drag</source>
        <translation>Rulla, veto keskipainikkeella</translation>
    </message>
    <message>
        <source>Zoom, pan</source>
        <translation>Zoomaa, siirrä näkymää</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>In a presentation</source>
        <translation>Esityksessä</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>The next or the previous stop</source>
        <translation>Seuraava tai edellinen pysäkki</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the window</source>
        <translation>Takaisin ikkunaan</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Näppäimet ja hiiri</translation>
    </message>
    <message>
        <source>About Polku</source>
        <translation>Tietoja Polusta</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Polku %1&lt;/h3&gt;&lt;p&gt;Steps pathfinding algorithms node by node, forwards and backwards. The name is Finnish for “path”.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. Made with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Polku %1&lt;/h3&gt;&lt;p&gt;Askeltaa reitinhakualgoritmeja solmu kerrallaan eteen- ja taaksepäin.&lt;/p&gt;&lt;p&gt;Vapaa ohjelmisto, jonka lisenssi on GNU General Public License, versio 3. Tehty Qt:n versiolla %2.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>%1 has changed, but is not reloaded, since the map was reshaped here</source>
        <translation>%1 on muuttunut, mutta sitä ei ladata uudelleen, koska kartan muotoa on muutettu täällä</translation>
    </message>
    <message>
        <source>Reloaded %1 at its new size. Undo brings back what you had painted.</source>
        <translation>%1 ladattiin uudelleen uuden kokoisena. Kumoa palauttaa sen, mitä olit maalannut.</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 ladattiin uudelleen</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>Ei ladattu uudelleen. %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Lataa uudelleen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ajo</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>O&amp;petus</translation>
    </message>
    <message>
        <source>Explain and Parameters</source>
        <translation>Selitys ja parametrit</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Selitys</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vertailu</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Alkutila</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Oppitunti</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Kyselyt</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tiedosto</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>&amp;Uusi kartta…</translation>
    </message>
    <message>
        <source>&amp;Generate a Map…</source>
        <translation>Lu&amp;o kartta…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Avaa…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Avaa &amp;viimeaikainen</translation>
    </message>
    <message>
        <source>Open E&amp;xample…</source>
        <translation>Avaa &amp;esimerkki…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Tallenna</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Tallenna &amp;nimellä…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>Vie &amp;kuva…</translation>
    </message>
    <message>
        <source>Export &amp;Map…</source>
        <translation>Vie ka&amp;rtta…</translation>
    </message>
    <message>
        <source>Export &amp;Trace…</source>
        <translation>Vie &amp;jälki…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Lopeta</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Muokkaa</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Kumoa</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Tee &amp;uudelleen</translation>
    </message>
    <message>
        <source>Too&amp;ls</source>
        <translation>&amp;Työkalut</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Suurempi sivellin</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pienempi sivellin</translation>
    </message>
    <message>
        <source>Paint &amp;With</source>
        <translation>&amp;Maalattava maasto</translation>
    </message>
    <message>
        <source>Draw with the &amp;Keyboard</source>
        <translation>Piirrä &amp;näppäimistöllä</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Kartta</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>&amp;Liikkeet</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Näytä</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Lähennä</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>L&amp;oitonna</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>&amp;Sovita kartta</translation>
    </message>
    <message>
        <source>O&amp;verlay</source>
        <translation>&amp;Peite</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>Palauta &amp;asettelu</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>&amp;Koko näyttö</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vertailu</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vertaa algoritmiin…</translation>
    </message>
    <message>
        <source>C&amp;lose Pane</source>
        <translation>&amp;Sulje paneeli</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Seuraava &amp;paneeli</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ohje</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Näppäimet ja hiiri</translation>
    </message>
    <message>
        <source>&amp;About Polku</source>
        <translation>&amp;Tietoja Polusta</translation>
    </message>
    <message>
        <source>Your Own Algorithm</source>
        <translation>Oma algoritmi</translation>
    </message>
    <message>
        <source>Polku starts the command for each run, without a shell. The program reads the scene as JSON, and writes what it does as JSON lines. The example shows how, in 40 lines of Python.</source>
        <translation>Polku käynnistää komennon joka ajoa varten ilman komentotulkkia. Ohjelma lukee tilanteen JSON-muodossa ja kirjoittaa tekemisensä JSON-riveinä. Esimerkki näyttää tämän 40 Python-rivillä.</translation>
    </message>
    <message>
        <source>Save the example…</source>
        <translation>Tallenna esimerkki…</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>Tallenna ja aja</translation>
    </message>
    <message>
        <source>The algorithm could not be removed.</source>
        <translation>Algoritmia ei voitu poistaa.</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Uusi</translation>
    </message>
    <message>
        <source>Save the Example</source>
        <translation>Tallenna esimerkki</translation>
    </message>
    <message>
        <source>The example could not be saved.</source>
        <translation>Esimerkkiä ei voitu tallentaa.</translation>
    </message>
    <message>
        <source>My A*</source>
        <translation>Oma A*</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Toista</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Askel &amp;eteen</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Askel t&amp;aakse</translation>
    </message>
    <message>
        <source>Next &amp;Detail</source>
        <translation>Seuraava &amp;osa-askel</translation>
    </message>
    <message>
        <source>Previous D&amp;etail</source>
        <translation>E&amp;dellinen osa-askel</translation>
    </message>
    <message>
        <source>Next P&amp;hase</source>
        <translation>&amp;Seuraava vaihe</translation>
    </message>
    <message>
        <source>Previous Ph&amp;ase</source>
        <translation>Edellinen vai&amp;he</translation>
    </message>
    <message>
        <source>Fi&amp;rst Step</source>
        <translation>E&amp;nsimmäinen askel</translation>
    </message>
    <message>
        <source>&amp;Last Step</source>
        <translation>&amp;Viimeinen askel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Tauko</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Kurssi</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>oppitunti</translation>
    </message>
    <message>
        <source>Add Your &amp;Own Algorithm…</source>
        <translation>Lisää &amp;oma algoritmi…</translation>
    </message>
    <message>
        <source>&amp;Add This Moment to the Lesson</source>
        <translation>&amp;Lisää tämä hetki oppituntiin</translation>
    </message>
    <message>
        <source>&amp;Edit the Lesson</source>
        <translation>&amp;Muokkaa oppituntia</translation>
    </message>
    <message>
        <source>&amp;Next Stop</source>
        <translation>&amp;Seuraava pysäkki</translation>
    </message>
    <message>
        <source>Pre&amp;vious Stop</source>
        <translation>E&amp;dellinen pysäkki</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Esitä</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Kysy</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Puu</translation>
    </message>
    <message>
        <source>Run &amp;Forwards to the Breakpoint</source>
        <translation>&amp;Aja eteenpäin pysäytysehtoon</translation>
    </message>
    <message>
        <source>Run &amp;Backwards to the Breakpoint</source>
        <translation>Aja &amp;taaksepäin pysäytysehtoon</translation>
    </message>
    <message>
        <source>Search &amp;Tree</source>
        <translation>&amp;Hakupuu</translation>
    </message>
    <message>
        <source>Keep the map as it is now, as a stop of its own?</source>
        <translation>Säilytetäänkö nykyinen kartta omana pysäkkinään?</translation>
    </message>
    <message>
        <source>No stop of the lesson has this map.</source>
        <translation>Tätä karttaa ei ole millään oppitunnin pysäkillä.</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vertaa…</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Liikkeet: %1</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Vie kuva…</translation>
    </message>
    <message>
        <source>Save the panes, a chart or the table as PDF, SVG, PNG or GIF</source>
        <translation>Tallenna paneelit, kaavio tai taulukko PDF-, SVG-, PNG- tai GIF-muodossa</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Teema: %1</translation>
    </message>
    <message>
        <source>Run another algorithm beside this one</source>
        <translation>Aja toinen algoritmi tämän rinnalla</translation>
    </message>
    <message>
        <source>There is room for four panes. Close one first.</source>
        <translation>Tilaa on neljälle paneelille. Sulje ensin jokin niistä.</translation>
    </message>
    <message>
        <source>Change Moves</source>
        <translation>Vaihda liikkeet</translation>
    </message>
    <message>
        <source>Start Polku again now?</source>
        <translation>Käynnistetäänkö Polku nyt uudelleen?</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Kieli vaihtuu seuraavan käynnistyksen yhteydessä.</translation>
    </message>
    <message>
        <source>L&amp;ayers</source>
        <translation>&amp;Tasot</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;eema</translation>
    </message>
    <message>
        <source>Change the &amp;Colours…</source>
        <translation>Muuta &amp;värejä…</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>K&amp;ieli</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Järjestelmän mukaan</translation>
    </message>
    <message>
        <source>In place of the map: table, counts, by-step, work-against-cost, plot or a measure.</source>
        <translation>Kartan tilalle: table, counts, by-step, work-against-cost, plot tai jokin mittari.</translation>
    </message>
    <message>
        <source>The table without times</source>
        <translation>Taulukko ilman aikoja</translation>
    </message>
    <message>
        <source>“%1” could be read in two ways; separate the values with semicolons</source>
        <translation>”%1” voidaan lukea kahdella tavalla; erota arvot puolipisteillä</translation>
    </message>
    <message>
        <source>%1: not written, since a trace holds expansions, and this run shows none</source>
        <translation>%1: ei kirjoitettu, sillä jäljessä on laajennuksia eikä tämä ajo näytä niitä</translation>
    </message>
    <message>
        <source>“%1” has the id %2 already; choose a name that differs in its letters</source>
        <translation>Algoritmilla ”%1” on jo tunnus %2; valitse nimi, jossa on eri kirjaimet</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Tasa-arvokäyrät</translation>
    </message>
    <message>
        <source>Contours: %1</source>
        <translation>Käyrät: %1</translation>
    </message>
    <message>
        <source>The lines join cells of equal g. They bend round the costly ground, where the wave slows down.</source>
        <translation>Käyrät yhdistävät ruudut, joiden g on sama. Ne kaartuvat kalliin maaston ympäri, sillä siellä aalto hidastuu.</translation>
    </message>
    <message>
        <source>The path is sure to be cheapest only while h never overestimates. With h doubled the search is hastier, and its path dearer.</source>
        <translation>Reitti on varmasti halvin vain, jos h ei koskaan yliarvioi. Kun h kaksinkertaistetaan, haku on hätäisempi ja reitti kalliimpi.</translation>
    </message>
    <message>
        <source>Finished tiles wait in a cache, for any unit that leaves a sector by the same portal. A door has just shut, and the framed sectors must be built again.</source>
        <translation>Valmiit laatat odottavat välimuistissa kaikkia, jotka poistuvat sektorista samasta portaalista. Ovi sulkeutui juuri, ja kehystetyt sektorit on laskettava uudelleen.</translation>
    </message>
    <message>
        <source>With reservations, units know each other&apos;s plans. One side gives way, and all of them arrive.</source>
        <translation>Varausten ansiosta yksiköt tietävät toistensa aikeet. Toinen puoli väistää, ja kaikki pääsevät perille.</translation>
    </message>
    <message>
        <source>The map has changed since these results. Run again.</source>
        <translation>Kartta on muuttunut näiden tulosten jälkeen. Aja uudelleen.</translation>
    </message>
    <message>
        <source>%1: this is an experiment; polku compare runs it, and its --chart makes a figure</source>
        <translation>%1: tämä on koe; polku compare ajaa sen, ja sen --chart tekee kuvan</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>kiinnitetyt ajot</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 items</source>
        <translation>kohdassa ”%1” voi olla enintään %2 alkiota</translation>
    </message>
    <message>
        <source>none of those tiles is on the map</source>
        <translation>yksikään näistä laatoista ei ole kartalla</translation>
    </message>
    <message>
        <source>--walls-tiles with the tiles&apos; numbers</source>
        <translation>--walls-tiles ja laattojen numerot</translation>
    </message>
    <message>
        <source>%1: best is %2, at %3.</source>
        <extracomment>As in &quot;Time: best is A*, at 2 ms.&quot;</extracomment>
        <translation>%1: paras on %2, tuloksella %3.</translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation>Jäljessä: %1.</translation>
    </message>
    <message>
        <source>Not ranked, for doing less of the job: %1.</source>
        <translation>Ilman sijaa, koska teki vain osan työstä: %1.</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Laatta %1</translation>
    </message>
    <message>
        <source>The tiles that I click</source>
        <translation>Laatat, joita napsautan</translation>
    </message>
    <message>
        <source>--%1 changes nothing in this kind of figure</source>
        <translation>--%1 ei vaikuta tällaiseen kuvaan</translation>
    </message>
    <message>
        <source>Tiled: the tiles with these numbers are walls.</source>
        <translation>Tiled: näillä numeroilla merkityt laatat ovat seiniä.</translation>
    </message>
    <message>
        <source>with the maps of its stops and pins, the scene is larger than the limit of %1 MB</source>
        <translation>pysäkkien ja kiinnitettyjen ajojen karttoineen tilanne ylittää %1 Mt:n rajan</translation>
    </message>
    <message>
        <source>The units are there soonest with %1, in %2.</source>
        <translation>Yksiköt ovat perillä nopeimmin algoritmilla %1, ajassa %2.</translation>
    </message>
    <message>
        <source>%1 expanded</source>
        <translation>%1 laajennettu</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Nimeä uudelleen…</translation>
    </message>
    <message>
        <source>Its name in tables and charts</source>
        <translation>Sen nimi taulukoissa ja kaavioissa</translation>
    </message>
</context>
</TS>
