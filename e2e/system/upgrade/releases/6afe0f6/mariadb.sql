CREATE DATABASE `prod_custom` /*!40100 DEFAULT CHARACTER SET latin1 COLLATE latin1_swedish_ci */;
USE `prod_custom`;

CREATE DATABASE `prod_mariadb_defaults_tpcgcw1xz6` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_defaults_tpcgcw1xz6`;
CREATE TABLE `orders` (
  `item` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `prod_mariadb_deleted_tt9v56pwm4` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_deleted_tt9v56pwm4`;

CREATE DATABASE `prod_mariadb_ending_overlap_qyo2milgqy` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_ending_overlap_qyo2milgqy`;

CREATE DATABASE `prod_mariadb_orphan_ky4v6d810l` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_orphan_ky4v6d810l`;

CREATE DATABASE `prod_mariadb_orphaned_xz1g494h51` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_orphaned_xz1g494h51`;

CREATE DATABASE `prod_mariadb_overlap_rn77u42y19` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_overlap_rn77u42y19`;

CREATE DATABASE `prod_mariadb_retained_6ga72gwvmg` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_retained_6ga72gwvmg`;
CREATE TABLE `orders` (
  `item` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `prod_mariadb_staged_told_wt86wxv97w` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_staged_told_wt86wxv97w`;

CREATE DATABASE `prod_mariadb_staged_untold_lbju1ln4s4` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_staged_untold_lbju1ln4s4`;

CREATE DATABASE `prod_mariadb_team_cj88x3ag3h` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mariadb_team_cj88x3ag3h`;
CREATE TABLE `orders` (
  `item` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `prod_mysql_abroad_4uvz444z5s` /*!40100 DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci */;
USE `prod_mysql_abroad_4uvz444z5s`;
CREATE TABLE `orders` (
  `item` text DEFAULT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `orders` VALUES ('rope');

CREATE DATABASE `windlass` /*!40100 DEFAULT CHARACTER SET latin1 COLLATE latin1_swedish_ci */;
USE `windlass`;
CREATE TABLE `claims` (
  `kind` enum('schema','user') NOT NULL,
  `name` varchar(64) NOT NULL,
  `owner` varchar(400) NOT NULL COMMENT 'installation/namespace/name',
  `state` enum('pending','active') NOT NULL DEFAULT 'active',
  `seals` varchar(255) NOT NULL DEFAULT '',
  PRIMARY KEY (`kind`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `claims` VALUES ('schema', 'prod_custom', 'prod/mariadb/custom', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_defaults_tpcgcw1xz6', 'prod/mariadb/defaults', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_deleted_tt9v56pwm4', 'prod/mariadb/deleted', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_ending_overlap_qyo2milgqy', 'prod/mariadb/ending-overlap', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_orphaned_xz1g494h51', 'prod/mariadb/orphaned', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_orphan_ky4v6d810l', 'prod/mariadb/orphan', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_overlap_rn77u42y19', 'prod/mariadb/overlap', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_retained_6ga72gwvmg', 'prod/mariadb/retained', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_staged_told_wt86wxv97w', 'prod/mariadb/staged-told', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_staged_untold_lbju1ln4s4', 'prod/mariadb/staged-untold', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mariadb_team_cj88x3ag3h', 'prod/mariadb/team', 'active', '');
INSERT INTO `claims` VALUES ('schema', 'prod_mysql_abroad_4uvz444z5s', 'prod/mysql/abroad', 'active', '');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_custom_2uyiur0twb', 'prod/mariadb/custom', 'active', 'f96d6261a6bfe13f78ae04a786fb07955e40a9f53395dd46c425311af191dd3c');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_defaults_tpcgcw1xz6', 'prod/mariadb/defaults', 'active', '5a9736e0b52a05daa8f71a810d7dc957d065691e8027c334c6396ca17b52bd0a');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_deleted_tt9v56pwm4', 'prod/mariadb/deleted', 'active', '509ec87f824c6ff19987d6f2395af811b95933eae27cf3612001896f439f6119');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_ending_o_qyo2milgqy', 'prod/mariadb/ending-overlap', 'active', '5e7d96b3cdafd39d7dc88736b7f79bc9c2cfe32a96557ea03a704abcea098def 13db8ca2a657405a505dee784885e7347359fdaa5bbb100327d6c1219973442b');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_migratio_7rgivporfm', 'prod/mariadb/team', 'active', '611b6c4cc27ab1980d3a733724b0edf3d539d5bfe2b7b48b3f92cc93cb181c8b 8180024ed73364b23073cbb660234ed5aa639060011ce9636094ec70ab261510');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_orphaned_xz1g494h51', 'prod/mariadb/orphaned', 'active', '856c763424a76b49ed8d74fe9c6501a0df88f0a6cbdc26ad93b795bbab34db4f');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_orphan_ky4v6d810l', 'prod/mariadb/orphan', 'active', '4dbb4975b5fbc57e85f58f848bf8f8438d441809bbf7e6c29f7e6c7373f853c8');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_overlap_rn77u42y19', 'prod/mariadb/overlap', 'active', '702120380c48e2969806229b705907a220c065be93d35590ca811ed3e4d0603b 2aa374542b740586cfce5a21c606a255990e489bb1f2cc5f046fe403a77c0615');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_reports_0mt3cjo9ni', 'prod/mariadb/orphan', 'active', '21a75762840cf6ca7be77db2ffeb1f8c346ec1c49cc691e14db64fe8c849b4f7');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_reports_jpok8mtry8', 'prod/mariadb/team', 'active', 'a8993d6dd51be9c5e6436df2e34f5f11361a65adaa22fcb31a1e1bae3c463e5c 080eb2b28b91f57a6d69e1a1b016e7f2b08471305ba80f8cfcecac260d92cbc9');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_reports_pcil18r08h', 'prod/mariadb/orphaned', 'active', '943fac626e3de8e9289cb8f65ed9c95946dc89273de63de828d9acbb22aacbd0');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_retained_6ga72gwvmg', 'prod/mariadb/retained', 'active', 'shut-out');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_staged_t_wt86wxv97w', 'prod/mariadb/staged-told', 'active', 'fbc43b94b74975a7c29e7145dfcf65bd4ba22ea12e46df70633e9891a88f9e53 7d3cb1cbb38627c6801feaa376b1522a2145389eec7a63373be669ea4c01950f');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_staged_u_lbju1ln4s4', 'prod/mariadb/staged-untold', 'active', 'a849376e63baa58faff5943830f89a8cf7c24212f0dcd7fdd26011e8f6ba8529');
INSERT INTO `claims` VALUES ('user', 'prod_mariadb_team_cj88x3ag3h', 'prod/mariadb/team', 'active', '5f50b9fccd8626d98cc8c25ce8874e7ae7f83ddab697f17b32e8dd2e9abd13e3 14181769bf017d98112ad86d3d91ec8d390f83a056b09041dea74ff075b10f04');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_abroad_4uvz444z5s', 'prod/mysql/abroad', 'active', '40817735953e4823bdf5faa1928153f89aa860f46cfdc5ee462c95c193785511');
INSERT INTO `claims` VALUES ('user', 'prod_mysql_reports_ab_lb3pgatjyd', 'prod/mysql/abroad', 'active', 'fb8cc59f5bfcaf89c8c4ddd52b06e731dbda71b3a47e66dbf05fc1673a87f3e7');
CREATE TABLE `server` (
  `only_row` enum('yes') NOT NULL DEFAULT 'yes',
  `id` varchar(64) NOT NULL,
  PRIMARY KEY (`only_row`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `server` VALUES ('yes', '2d4a395d-396b-4837-b896-e7cc3b85a62f');

CREATE USER `prod_mariadb_custom_2uyiur0twb`@`%` IDENTIFIED BY PASSWORD '*EC80EA9B783A658AF4E8551AEA5449B5B826C308' PASSWORD EXPIRE NEVER;
GRANT SELECT, INSERT, CREATE ON `prod\_custom`.* TO `prod_mariadb_custom_2uyiur0twb`@`%`;

CREATE USER `prod_mariadb_defaults_tpcgcw1xz6`@`%` IDENTIFIED BY PASSWORD '*89DF81BC24B4F03A82EA2100BC3D851ECB56B86B' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_defaults\_tpcgcw1xz6`.* TO `prod_mariadb_defaults_tpcgcw1xz6`@`%`;

CREATE USER `prod_mariadb_deleted_tt9v56pwm4`@`%` IDENTIFIED BY PASSWORD '*5B8C2919B732A82B4DAAD00501B6F4744FC6F8D2' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_deleted\_tt9v56pwm4`.* TO `prod_mariadb_deleted_tt9v56pwm4`@`%`;

CREATE USER `prod_mariadb_ending_o_qyo2milgqy`@`%` IDENTIFIED VIA mysql_native_password USING '*CD677D1B6EFDF765E74D1EA0ECFD9A92EA581BF9' OR mysql_native_password USING '*D564119E79445A2AAEF3B365B80A41A469A6C87F' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_ending\_overlap\_qyo2milgqy`.* TO `prod_mariadb_ending_o_qyo2milgqy`@`%`;

CREATE USER `prod_mariadb_migratio_7rgivporfm`@`%` IDENTIFIED VIA mysql_native_password USING '*6F1B7A12C3DBD651CA0AAA20968DACFBD4AD2FB0' OR mysql_native_password USING '*AAB998B67C3C9D9CADFEAA735812521B16B01A07' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_team\_cj88x3ag3h`.* TO `prod_mariadb_migratio_7rgivporfm`@`%`;

CREATE USER `prod_mariadb_orphan_ky4v6d810l`@`%` IDENTIFIED BY PASSWORD '*E4FA697E3A58E59C91058A1528A3DC14A5ED0DB9' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_orphan\_ky4v6d810l`.* TO `prod_mariadb_orphan_ky4v6d810l`@`%`;

CREATE USER `prod_mariadb_orphaned_xz1g494h51`@`%` IDENTIFIED BY PASSWORD '*11BCA9B12D482D50282371820F569677A6A497E5' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_orphaned\_xz1g494h51`.* TO `prod_mariadb_orphaned_xz1g494h51`@`%`;

CREATE USER `prod_mariadb_overlap_rn77u42y19`@`%` IDENTIFIED VIA mysql_native_password USING '*F7BF3A0C89577261EC0C8503E668D424E2C8EB34' OR mysql_native_password USING '*853AEB35D60365AE77C4D5CD83A8A7D1B4F5F317' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_overlap\_rn77u42y19`.* TO `prod_mariadb_overlap_rn77u42y19`@`%`;

CREATE USER `prod_mariadb_reports_0mt3cjo9ni`@`%` IDENTIFIED BY PASSWORD '*3B44805714117DF9901E06F4561A237508BDCCC7' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_orphan\_ky4v6d810l`.* TO `prod_mariadb_reports_0mt3cjo9ni`@`%`;

CREATE USER `prod_mariadb_reports_jpok8mtry8`@`%` IDENTIFIED VIA mysql_native_password USING '*6A1DDBED00E73A6909C1DC438AE7F0DE010FBE5A' OR mysql_native_password USING '*8B15D8C98C40BDDB0517F68CBFE0542BE0AB3B92' WITH MAX_USER_CONNECTIONS 5 PASSWORD EXPIRE NEVER;
GRANT SELECT ON `prod\_mariadb\_team\_cj88x3ag3h`.* TO `prod_mariadb_reports_jpok8mtry8`@`%`;

CREATE USER `prod_mariadb_reports_pcil18r08h`@`%` IDENTIFIED BY PASSWORD '*D957BA1DC74799701850792679ED43824A513E8E' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_orphaned\_xz1g494h51`.* TO `prod_mariadb_reports_pcil18r08h`@`%`;

CREATE USER `prod_mariadb_retained_6ga72gwvmg`@`%` IDENTIFIED BY PASSWORD '*2476675913B393B657188346FC297C734592F014' ACCOUNT LOCK PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_retained\_6ga72gwvmg`.* TO `prod_mariadb_retained_6ga72gwvmg`@`%`;

CREATE USER `prod_mariadb_staged_t_wt86wxv97w`@`%` IDENTIFIED VIA mysql_native_password USING '*A556C6B6D49F587A7995981C038F199FB9BBD36A' OR mysql_native_password USING '*1CD9BFD7F7C70F4BACF5D07B01F2164D757431FD' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_staged\_told\_wt86wxv97w`.* TO `prod_mariadb_staged_t_wt86wxv97w`@`%`;

CREATE USER `prod_mariadb_staged_u_lbju1ln4s4`@`%` IDENTIFIED BY PASSWORD '*568D548E9F56744C02AE9380D6E774507101EE6B' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_staged\_untold\_lbju1ln4s4`.* TO `prod_mariadb_staged_u_lbju1ln4s4`@`%`;

CREATE USER `prod_mariadb_team_cj88x3ag3h`@`%` IDENTIFIED VIA mysql_native_password USING '*0E73ED3F17C9947D084456F7540EAD89F7A87C60' OR mysql_native_password USING '*F9F0910CFB1DCFC51E5E44D4D57AE9C6634C0803' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mariadb\_team\_cj88x3ag3h`.* TO `prod_mariadb_team_cj88x3ag3h`@`%`;

CREATE USER `prod_mysql_abroad_4uvz444z5s`@`%` IDENTIFIED BY PASSWORD '*20F0C6FF3C7233631AFBEE86B3604911572976F7' PASSWORD EXPIRE NEVER;
GRANT ALL PRIVILEGES ON `prod\_mysql\_abroad\_4uvz444z5s`.* TO `prod_mysql_abroad_4uvz444z5s`@`%`;

CREATE USER `prod_mysql_reports_ab_lb3pgatjyd`@`%` IDENTIFIED BY PASSWORD '*4548402413BDE73ADBFF17C1DA3C94C35CB14A8A' PASSWORD EXPIRE NEVER;
GRANT SELECT ON `prod\_mysql\_abroad\_4uvz444z5s`.* TO `prod_mysql_reports_ab_lb3pgatjyd`@`%`;
